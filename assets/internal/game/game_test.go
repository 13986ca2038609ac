package game

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// machine returns a computer that has only the given files, each written as
// "path" or "path=text". A path that begins with HK is a registry value.
func machine(system string, files ...string) Machine {
	disk, registry := fstest.MapFS{}, map[string]string{}
	for _, file := range files {
		name, text, _ := strings.Cut(file, "=")
		if strings.HasPrefix(name, "HK") {
			registry[name] = text
		} else {
			disk[strings.TrimPrefix(name, "/")] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	m := Machine{OS: system, Home: "/home/me", Folder: func(path string) fs.FS {
		if sub, err := fs.Sub(disk, strings.Trim(filepath.ToSlash(path), "/")); err == nil {
			return sub
		}
		return fstest.MapFS{}
	}}
	if system == "windows" {
		m.Home = "C:/Users/me"
		m.Drives = func() []string { return []string{`C:\`, `D:\`} }
		m.Registry = func(key, value string) string { return registry[key+`\`+value] }
	}
	return m
}

func paths(files []File) (all []string) {
	for _, f := range files {
		all = append(all, filepath.ToSlash(f.Path))
	}
	return all
}

func TestFind(t *testing.T) {
	const (
		steamGame = "/steamapps/common/Stardew Valley"
		libraries = "/steamapps/libraryfolders.vdf="
	)
	for _, c := range []struct{ system, content, clue string }{
		{"windows", "C:/Program Files (x86)/Steam" + steamGame + "/Content", ""},
		{"windows", "C:/Program Files/GOG Galaxy/Games/Stardew Valley/Content", ""},
		{"windows", "C:/GOG Games/Stardew Valley/Content", ""},
		{"windows", "D:/XboxGames/Stardew Valley/Content/Content", ""},
		{"windows", "D:/Program Files/ModifiableWindowsApps/Stardew Valley/Content", ""},
		{"windows", "E:/s" + steamGame + "/Content", `HKCU\Software\Valve\Steam\SteamPath=E:/s`},
		{"windows", "E:/farm/Content", `HKLM\SOFTWARE\WOW6432Node\GOG.com\Games\1453375253\PATH=E:\farm`},
		{"windows", "E:/farm/Content", `HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall\Steam App 413150\InstallLocation=E:\farm`},
		{"windows", "E:/Jeux vidéo" + steamGame + "/Content", "C:/Program Files/Steam" + libraries + `"1" {` + "\r\n\t\"path\"\t\t" + `"E:\\Jeux vidéo" "apps" {"413150" "7"}}`},
		{"windows", "E:/old" + steamGame + "/Content", "C:/Program Files/Steam" + libraries + `"1" "E:\\old"`},
		{"windows", "E:/A&B/Content", "C:/Users/me/stardewvalley.targets=\uFEFF<Project><GamePath> E:\\A&amp;B </GamePath></Project>"},
		{"darwin", "/home/me/Library/Application Support/Steam" + steamGame + "/Contents/Resources/Content", ""},
		{"darwin", "/Applications/Stardew Valley.app/Contents/Resources/Content", ""},
		{"linux", "/home/me/.steam/steam" + steamGame + "/Content", ""},
		{"linux", "/home/me/.var/app/com.valvesoftware.Steam/.local/share/Steam" + steamGame + "/Content", ""},
		{"linux", "/mnt/games" + steamGame + "/Content", "/home/me/.local/share/Steam" + libraries + `"path" "/mnt/games"`},
		{"linux", "/home/me/GOG Games/Stardew Valley/game/Content", ""},
		{"linux", "/home/me/sdv/Content", "/home/me/stardewvalley.targets=<GamePath>$(HOME)/sdv</GamePath>"},
	} {
		cat := c.content + "/Animals/cat.xnb"
		install := machine(c.system, cat, "other", c.clue+" ").Find()
		if install == nil || !slices.Equal(paths(install.Files("Animals/cat", "")), []string{cat}) {
			t.Errorf("%s: %s was not found", c.system, c.content)
		}
	}
}

func TestFindPassesOverWhatIsNoGame(t *testing.T) {
	for _, system := range []string{"windows", "darwin", "linux"} {
		m := machine(system, "/home/me/.steam/steam/steamapps/common/Stardew Valley/Mods/left-behind",
			"/old/Content/Animals/cat.xnb", "/home/me/stardewvalley.targets=<!-- <GamePath>/old</GamePath> -->")
		if install := m.Find(); install != nil {
			t.Errorf("%s: found %s", system, install.Dir)
		}
	}
}

func TestOpenFromAnyFolderOfTheGame(t *testing.T) {
	for _, c := range []struct {
		packed, unpacked string
		dirs             []string
	}{
		{"/g/Content", "/g/Content (unpacked)", []string{"/g", "/g/", "/g/Content"}},
		{"/g/CONTENT", "/g/content (Unpacked)", []string{"/g", "/g/CONTENT"}},
		{"/x/Content/Content", "/x/Content/Content (unpacked)", []string{"/x", "/x/Content", "/x/Content/Content"}},
		{"/a/Contents/Resources/Content", "/a/Contents/MacOS/Content (unpacked)", []string{"/a", "/a/Contents", "/a/Contents/MacOS", "/a/Contents/Resources/Content"}},
	} {
		xnb, png := c.packed+"/Animals/cat.xnb", c.unpacked+"/Animals/cat.png"
		for _, dir := range append(c.dirs, c.unpacked) {
			want := []string{xnb, png}
			if dir == c.unpacked {
				slices.Reverse(want)
			}
			install, err := machine("linux", xnb, png, c.packed+"/XACT/Sound Bank.xsb").Open(dir)
			if err != nil {
				t.Fatal(err)
			}
			if got := paths(install.Files("Animals/cat", "")); !slices.Equal(got, want) {
				t.Errorf("from %s: got %q, want %q", dir, got, want)
			}
			if _, sounds := install.Sounds(); filepath.ToSlash(sounds) != c.packed+"/XACT" {
				t.Errorf("from %s: the sounds are at %q", dir, sounds)
			}
		}
	}
}

func TestOpenRefuses(t *testing.T) {
	m := machine("linux", "/other/Content/Sprites/hero.xnb")
	for dir, want := range map[string]string{
		"/nowhere":                        "the game folder /nowhere does not exist",
		"/other/Content/Sprites/hero.xnb": "the game folder /other/Content/Sprites/hero.xnb is not a folder that can be read",
		"/other":                          `/other is not a copy of Stardew Valley: there is no Content or "Content (unpacked)" folder with the game's assets in it`,
	} {
		if _, err := m.Open(dir); err == nil || err.Error() != want {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestFiles(t *testing.T) {
	install, err := machine("linux", "/c/animals/White Cow.XNB=moo", "/c/animals/White Cow2.xnb", "/c/animals/._White Cow.xnb",
		"/c/Strings/A.xnb", "/c/Strings/A.pt-BR.xnb", "/c/Strings/A.de-DE.xnb", "/outside.xnb").Open("/c")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ asset, language, want string }{
		{`ANIMALS\white cow`, "de", "/c/animals/White Cow.XNB"},
		{"Strings/A", "en", "/c/Strings/A.xnb"},
		{"Strings/A", "pt", "/c/Strings/A.pt-BR.xnb, /c/Strings/A.xnb"},
		{"Strings/A", "de-de", "/c/Strings/A.de-DE.xnb, /c/Strings/A.xnb"},
		{"Strings/A", "d", "/c/Strings/A.xnb"},
		{"../outside", "", ""},
		{"Strings", "", ""},
		{"", "", ""},
	} {
		if got := strings.Join(paths(install.Files(c.asset, c.language)), ", "); got != c.want {
			t.Errorf("%s in %q: got %q, want %q", c.asset, c.language, got, c.want)
		}
	}
	if data, err := install.Files("Animals/White Cow", "")[0].Read(); string(data) != "moo" {
		t.Errorf("read %q, %v", data, err)
	}
	if got, want := install.Assets("Animals"), []string{"animals/White Cow", "animals/White Cow2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
