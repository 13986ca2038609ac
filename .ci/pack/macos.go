package main

import (
	_ "embed"
	"strings"
)

//go:embed files/Info.plist
var infoPlist string

func macFiles(r *release, t target) ([]file, error) {
	program, err := r.build(t)
	if err != nil {
		return nil, err
	}
	picture, err := r.icon.icns()
	const contents = product + ".app/Contents/"
	return []file{
		executable(contents+"MacOS/preview", program),
		plain(contents+"Info.plist", []byte(strings.ReplaceAll(infoPlist, "{{version}}", r.number()))),
		plain(contents+"Resources/icon.icns", picture),
	}, err
}
