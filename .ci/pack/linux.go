package main

import _ "embed"

var (
	//go:embed files/pet-preview.desktop
	desktopEntry []byte

	//go:embed files/install.sh
	installScript []byte
)

func linuxFiles(r *release, t target) ([]file, error) {
	program, err := r.build(t)
	if err != nil {
		return nil, err
	}
	picture, err := r.icon.png(256)
	return []file{
		executable("preview", program),
		executable("install.sh", installScript),
		plain("pet-preview.desktop", desktopEntry),
		plain("pet-preview.png", picture),
	}, err
}
