// Package kra reads Krita's files, which hold their own flattened picture.
package kra

import (
	"errors"

	"petpreview/assets/internal/layered"
)

const layersName = "maindoc.xml"

// Is reports whether data starts as a Krita file does.
func Is(data []byte) bool { return layered.IsArchive(data, "application/x-krita", layersName) }

type layer struct {
	Name      string  `xml:"name,attr"`
	Visible   string  `xml:"visible,attr"`
	Keyframes string  `xml:"keyframes,attr"`
	Children  []layer `xml:"layers>layer"`
}

// Read describes a Krita file. The result keeps data.
func Read(data []byte) (*layered.File, error) {
	archive, err := layered.OpenArchive(data)
	if err != nil {
		return nil, layered.Damaged("Krita", err)
	}
	if !archive.Has(layered.MergedName) {
		return nil, errors.New("it has no merged picture, as Krita's archival .krz files have none; save it as .kra")
	}
	file, err := archive.Merged()
	if err != nil {
		return nil, err
	}
	var document struct {
		Layers []layer `xml:"IMAGE>layers>layer"`
	}
	_ = archive.XML(layersName, &document) // The picture does not depend on the list of layers.
	noteLayers(file, document.Layers)
	return file, nil
}

func noteLayers(file *layered.File, layers []layer) {
	for _, l := range layers {
		if l.Visible == "0" {
			continue
		}
		file.GuideDrawn = file.GuideDrawn || layered.IsGuide(l.Name)
		if l.Keyframes != "" {
			file.Undrawn = append(file.Undrawn, layered.Undrawn{
				Layer: l.Name, Feature: "an animation", Instead: "only the frame that Krita showed when saving is drawn",
			})
		}
		noteLayers(file, l.Children)
	}
}
