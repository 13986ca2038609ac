package assets

// PictureStamp stands for a picture's pixels. See [Catalog.PictureStamp].
type PictureStamp [32]byte

// PictureStamp returns a value that is equal only for pictures with equal pixels,
// in this or any other catalogue, without decoding anything. A picture keeps its
// stamp for as long as its files and patches stay the same. One with no pixels has the zero stamp.
func (c *Catalog) PictureStamp(asset string) PictureStamp {
	return PictureStamp(c.lockedSheet(asset).key)
}
