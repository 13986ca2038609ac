package game

import (
	"cmp"
	"html"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
)

const title = "Stardew Valley"

// Find returns the first copy of the game in the places where stores put it, or
// nil. A folder that the user has named for building mods comes first.
func (m Machine) Find() *Install {
	steam, others := m.places()
	for _, dir := range slices.Concat(m.moddersChoice(), m.steamGames(steam), others) {
		if dir == "" {
			continue
		}
		if install, err := m.Open(dir); err == nil {
			return install
		}
	}
	return nil
}

// places returns where Steam may be, and where else the game may be. Any may be "".
func (m Machine) places() (steam, games []string) {
	switch m.OS {
	case "windows":
		return m.windowsPlaces()
	case "darwin":
		return under(m.Home, "Library/Application Support/Steam"),
			append(under("/", "Applications/"+title+".app"), under(m.Home, "Applications/"+title+".app")...)
	}
	return under(m.Home, ".steam/steam", ".local/share/Steam",
			".var/app/com.valvesoftware.Steam/.local/share/Steam", ".var/app/com.valvesoftware.Steam/data/Steam",
			"snap/steam/common/.local/share/Steam"),
		under(m.Home, "GOG Games/"+title, "Games/Heroic/"+title)
}

func (m Machine) windowsPlaces() (steam, games []string) {
	steam = []string{m.native(m.Registry(`HKCU\Software\Valve\Steam`, "SteamPath"))}
	games = []string{
		m.native(m.Registry(`HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall\Steam App 413150`, "InstallLocation")),
		m.native(m.Registry(`HKLM\SOFTWARE\WOW6432Node\GOG.com\Games\1453375253`, "PATH")),
	}
	for _, drive := range m.Drives() {
		drive = m.native(drive)
		for _, programs := range under(drive, "Program Files (x86)", "Program Files") {
			steam = append(steam, filepath.Join(programs, "Steam"))
			games = append(games, under(programs,
				"GOG Galaxy/Games/"+title, "GalaxyClient/Games/"+title, "GOG Games/"+title, "ModifiableWindowsApps/"+title)...)
		}
		games = append(games, under(drive, "GOG Games/"+title, "XboxGames/"+title)...)
	}
	return steam, games
}

// under joins each path to a folder. It returns none for an unknown folder.
func under(dir string, paths ...string) (joined []string) {
	for _, path := range paths {
		if dir != "" {
			joined = append(joined, filepath.Join(dir, path))
		}
	}
	return joined
}

// native returns a path that the machine has written down, in this program's form.
func (m Machine) native(path string) string {
	if m.OS == "windows" {
		path = strings.ReplaceAll(path, `\`, "/")
	}
	return filepath.FromSlash(strings.TrimSpace(path))
}

// steamGames returns where the game would be in each library of each Steam folder.
func (m Machine) steamGames(steams []string) (games []string) {
	// Older lists give each library a number instead of a block with a "path".
	library := regexp.MustCompile(`(?i)"(?:path|\d+)"[ \t]+"([^"\n]*[/\\][^"\n]*)"`)
	const game = "steamapps/common/" + title
	for _, steam := range steams {
		games = append(games, under(steam, game)...)
		list := cmp.Or(m.text(steam, "steamapps/libraryfolders.vdf"), m.text(steam, "config/libraryfolders.vdf"))
		for _, match := range library.FindAllStringSubmatch(list, -1) {
			games = append(games, under(m.native(strings.ReplaceAll(match[1], `\\`, `\`)), game)...)
		}
	}
	return games
}

// moddersChoice returns the folders named in the file that C# mods are built with.
func (m Machine) moddersChoice() (games []string) {
	element := regexp.MustCompile(`(?is)<!--.*?-->|<GamePath[^>]*>([^<]*)</GamePath>`)
	for _, match := range element.FindAllStringSubmatch(m.text(m.Home, "stardewvalley.targets"), -1) {
		games = append(games, m.native(strings.ReplaceAll(html.UnescapeString(match[1]), "$(HOME)", m.Home)))
	}
	return games
}

// text returns a small text file, or "" if it cannot be read.
func (m Machine) text(dir, name string) string {
	if dir == "" {
		return ""
	}
	file, err := m.Folder(dir).Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, 1<<20))
	return jsontree.Text(data)
}
