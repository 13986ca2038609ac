package xnb

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"petpreview/assets/internal/gametest"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/pets"
)

func stripes(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range picture.Pix {
		picture.Pix[i] = byte(i%4*37 + i/52)
	}
	return picture
}

func fox() *pets.Pet {
	return &pets.Pet{
		ID: "Fox", DisplayName: pets.Some("Лиса"), BarkSound: pets.Some(""), EmoteOffset: pets.Point{Y: -16}, GiftChance: 0.2,
		SummitPerfectionEvent: &pets.Summit{SourceRect: pets.Rectangle{Y: 96, Width: 32}, Motion: pets.Vector2{X: -4, Y: 0.5}, PingPong: true},
		Behaviors: []pets.Behavior{
			{ID: "Walk", RandomBehaviorChanges: []pets.Change{{Weight: 0.85, Behavior: pets.Some("Sit")}}},
			{ID: "Sit", LoopMode: pets.Hold, Animation: []pets.Entry{{Frame: 18, Duration: 100, Jump: true}}, TimeoutBehaviorChanges: []pets.Change{}},
			{ID: "Odd", LoopMode: 7},
		},
		Gifts: []pets.Gift{{
			ID: pets.Some("Bone"), ItemID: pets.Some("(O)881"), MinStack: 3, MaxItems: pets.Some(2), MinimumFriendshipThreshold: 900, Weight: 0.5,
			StackModifiers: []pets.QuantityModifier{{Modification: pets.Set, RandomAmount: []float32{1, 2.5}}},
		}},
		Breeds:       []pets.Breed{{ID: "0", VoicePitch: 1.1}},
		CustomFields: pets.Dictionary{{Key: "z", Value: "1"}, {Key: "a", Value: "2"}},
	}
}

func quail() *pets.FarmAnimal {
	return &pets.FarmAnimal{
		ID: "Quail", House: pets.Some("Coop"), Gender: pets.MaleOrFemale, EggItemIDs: []string{"1", "2"}, SleepFrame: 16,
		AlternatePurchaseTypes:   []pets.AlternatePurchase{{ID: "Default", AnimalIDs: []string{"Quail"}}},
		Skins:                    []pets.Skin{{ID: "Pale", Weight: 0.5}},
		ShadowWhenBaby:           &pets.Shadow{Offset: pets.Some(pets.Point{X: 1, Y: 2})},
		Shadow:                   &pets.Shadow{Visible: true, Scale: pets.Some[float32](2.5)},
		StatToIncrementOnProduce: []pets.StatIncrement{{ID: "Eggs", StatName: pets.Some("Eggs")}},
		ShowInSummitCredits:      true,
		SpriteWidth:              16, SpriteHeight: 16, SwimOffset: pets.Point{Y: 112},
		ProfessionForHappinessBoost: 2, ProfessionForQualityBoost: 2, ProfessionForFasterProduce: -1,
	}
}

func readData(t *testing.T, file []byte) *jsontree.Node {
	t.Helper()
	asset, err := Read(file, pets.Position{File: "a.xnb"})
	if err != nil {
		t.Fatal(err)
	}
	return asset.Data
}

func sameJSON(t *testing.T, got, want *jsontree.Node) {
	t.Helper()
	if diff := cmp.Diff(string(jsontree.Marshal(want)), string(jsontree.Marshal(got))); diff != "" {
		t.Error(diff)
	}
}

func drop(record *jsontree.Node, keys ...string) {
	record.Members = slices.DeleteFunc(record.Members, func(m jsontree.Member) bool { return slices.Contains(keys, m.Key) })
}

func TestTextureInEveryContainer(t *testing.T) {
	want := stripes(128, 160)
	body := gametest.Texture(want)
	for name, file := range map[string][]byte{
		"plain": body.Plain(), "LZ4": body.LZ4(), "LZX": body.LZX(), "padded": append(body.LZ4(), 0, 0),
	} {
		if got, err := Read(file, pets.Position{}); err != nil || got.Image.Rect != want.Rect || !bytes.Equal(got.Image.Pix, want.Pix) {
			t.Errorf("%s: got another picture, error %v", name, err)
		}
	}
}

func TestStringsKeepTheirOrder(t *testing.T) {
	long := strings.Repeat("鸡", 100)
	got := readData(t, gametest.Strings("z", long, "a", "").LZX())
	sameJSON(t, got, jsontree.NewObject().Add("z", jsontree.NewString(long)).Add("a", jsontree.NewString("")))
	if at := got.Get("z").At; at.File != "a.xnb" {
		t.Errorf("a value is placed at %v", at)
	}
}

func TestPetGenerations(t *testing.T) {
	for patch, gift := range map[int]string{
		15: "",
		8:  `[{Id: "Bone", MinimumFriendshipThreshold: 900, Weight: 0.5, ItemId: "(O)881", MinStack: 3}]`,
		3:  `[{MinimumFriendshipThreshold: 900, Weight: 0.5, ItemId: "(O)881", MinStack: 3}]`,
	} {
		want := model.Encode(fox())
		if early, err := jsontree.Parse([]byte(gift), pets.Position{}); err == nil {
			*want.Get("Gifts") = *early
		}
		sameJSON(t, readData(t, gametest.Pets(patch, fox()).LZX()).Get("Fox"), want)
	}
}

func TestFarmAnimalGenerations(t *testing.T) {
	for patch, members := range map[int]int{15: 62, 8: 61, 3: 58} {
		want := model.Encode(quail())
		if patch < 9 {
			drop(want, "Shadow")
		}
		if patch < 4 {
			drop(want, "CanEatGoldenCrackers", "UseDoubleUniqueAnimationFrames", "SleepFrame")
			drop(want.Get("AlternatePurchaseTypes").Items[0], "Id")
			drop(want.Get("StatToIncrementOnProduce").Items[0], "Id")
		}
		got := readData(t, gametest.FarmAnimals(patch, quail()).Plain()).Get("Quail")
		if sameJSON(t, got, want); len(got.Members) != members {
			t.Errorf("1.6.%d has %d members, want %d", patch, len(got.Members), members)
		}
	}
}

func TestRefusals(t *testing.T) {
	texture, record := gametest.Texture(stripes(2, 2)), gametest.Pets(15, fox())
	set := func(data []byte, at int, v uint32) []byte {
		data = slices.Clone(data)
		binary.LittleEndian.PutUint32(data[(at+len(data))%len(data):], v)
		return data
	}
	swap := func(data []byte, a, b string) []byte { return bytes.Replace(data, []byte(a), []byte(b), 1) }
	for want, file := range map[string][]byte{
		"it is not an XNB file":                       []byte("\x89PNG"),
		"it is cut short within its header":           []byte("XNBw\x05"),
		"it is cut short: it has 20 of its":           texture.Plain()[:20],
		"it gives its own length as 3 bytes":          set(texture.Plain(), 6, 3),
		"it was made for the Xbox 360":                swap(texture.Plain(), "XNBw", "XNBx"),
		"it is of XNB version 4":                      swap(texture.Plain(), "w\x05", "w\x04"),
		"it holds more than the limit of 96 MiB":      set(texture.LZX(), 10, 1<<31),
		"cannot expand to the 50000000 that it":       set(texture.LZX(), 10, 50_000_000),
		"cannot expand to the 1000000 that it":        set(texture.LZ4(), 10, 1_000_000),
		"its LZ4 data is damaged":                     set(texture.LZ4(), 10, 500),
		"its texture is compressed as DXT5":           set(texture.Plain(), -36, 6),
		"its 2147483647x2 texture has 16 bytes":       set(texture.Plain(), -32, 1<<31-1),
		"1000000 bytes are needed but 16 remain":      set(texture.Plain(), -20, 1_000_000),
		"99999 items cannot fit in 0 bytes":           set(gametest.Strings().Plain(), -4, 99999),
		"it holds nothing":                            gametest.Body{0, 0, 0}.Plain(),
		"the tag 1 names no type reader":              gametest.Body{0, 0, 1}.Plain(),
		`it holds "Dictionary<String,MapData>"`:       swap(record.Plain(), "PetData", "MapData"),
		"fit no layout of game 1.6.0 to 1.6.15: at b": append(slices.Clone(record), 0).Plain(),
		"(in Fox > CustomFields > a)":                 record[:len(record)-1].Plain(),
	} {
		if _, err := Read(file, pets.Position{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func bodies() []gametest.Body {
	return []gametest.Body{
		gametest.Texture(stripes(3, 2)), gametest.Strings("a", "b"),
		gametest.Pets(15, fox()), gametest.Pets(3, fox()), gametest.FarmAnimals(8, quail()),
	}
}

func TestEveryCutIsAnError(t *testing.T) {
	for _, body := range bodies() {
		for n := range body {
			if _, err := Read(body[:n].Plain(), pets.Position{}); err == nil {
				t.Fatalf("%d of %d bytes were accepted", n, len(body))
			}
		}
	}
}

func checkRead(t *testing.T, file []byte) {
	switch asset, err := Read(file, pets.Position{}); {
	case err != nil:
	case asset.Image != nil:
		if size := asset.Image.Rect.Size(); len(asset.Image.Pix) != 4*size.X*size.Y {
			t.Errorf("%v has %d bytes", size, len(asset.Image.Pix))
		}
	default:
		if _, err := jsontree.Parse(jsontree.Marshal(asset.Data), pets.Position{}); err != nil {
			t.Error(err)
		}
	}
}

func FuzzFile(f *testing.F) {
	body := gametest.Strings("a", "bbbbbbbbbbbbbbbbbbbbbbbb")
	for _, file := range [][]byte{body.Plain(), body.LZ4(), body.LZX()} {
		f.Add(file)
	}
	f.Fuzz(checkRead)
}

func FuzzBody(f *testing.F) {
	for _, body := range bodies() {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) { checkRead(t, gametest.Body(body).Plain()) })
}
