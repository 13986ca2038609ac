package assets_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/tokens"
)

// claiming returns a whole PNG file whose header claims a size that its pixels lack.
func claiming(width, height int) string {
	data := []byte(filled(1, 1, red))
	binary.BigEndian.PutUint32(data[16:], uint32(width))
	binary.BigEndian.PutUint32(data[20:], uint32(height))
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

// claimingZip returns a pack's archive with further entries that claim a size each.
func claimingZip(t *testing.T, count int, size uint64) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	entry, err := w.Create("manifest.json")
	must(t, err)
	fmt.Fprint(entry, manifest("me", ""))
	for i := range count {
		_, err := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i), UncompressedSize64: size})
		must(t, err)
	}
	must(t, w.Close())
	return lone(t, "a.zip", out.String())
}

func numbered(format string, count int) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(parts, ",")
}

// Each case gives input that is at its limit, or over it by one.
func limitCases() map[string]func(t *testing.T, over int) string {
	withSheet := func(t *testing.T, sheet string) string {
		return pack("", load("Animals/cat", "a.png", "")).with(files{"a.png": sheet}).write(t)
	}
	return map[string]func(*testing.T, int) string{
		"picture side":   func(t *testing.T, over int) string { return withSheet(t, claiming(1, picture.MaxSide+over)) },
		"picture pixels": func(t *testing.T, over int) string { return withSheet(t, claiming(4096, picture.MaxPixels/4096+over)) },
		"file size": func(t *testing.T, over int) string {
			path := lone(t, "a.png", filled(1, 1, red))
			must(t, os.Truncate(path, int64(disk.MaxFile+over)))
			return path
		},
		"zip entries": func(t *testing.T, over int) string { return claimingZip(t, disk.MaxEntries-1+over, 0) },
		"zip expansion": func(t *testing.T, over int) string {
			return claimingZip(t, 1, uint64(disk.MaxExpansion-len(manifest("me", ""))+over))
		},
		"zip nesting": func(t *testing.T, over int) string {
			return pack("").with(files{strings.Repeat("a/", disk.MaxNesting+over) + "b": ""}).zipped(t)
		},
		"folders": func(t *testing.T, over int) string {
			f := pack("").under("pack/")
			for i := range mod.MaxFolders - 2 + over {
				f[fmt.Sprint(i, "/a")] = ""
			}
			return f.zipped(t)
		},
		"include depth": func(t *testing.T, over int) string {
			f := pack("", include("1.json", ""))
			for i := 1; i < mod.MaxIncludeDepth+over; i++ {
				f[fmt.Sprint(i, ".json")] = changes(include(fmt.Sprint(i+1, ".json"), ""))
			}
			return f.with(files{fmt.Sprint(mod.MaxIncludeDepth+over, ".json"): changes(addBreed("a", ""))}).write(t)
		},
		"includes": func(t *testing.T, over int) string {
			return pack("", numbered(include("a.json", `LogName: "%d"`), mod.MaxIncludes+over)).with(files{"a.json": changes("null")}).write(t)
		},
		"patches": func(t *testing.T, over int) string {
			return pack("", load(numbered("Maps/%d", mod.MaxPatches+over), "a.tmx", "")).write(t)
		},
		"tokens": func(t *testing.T, over int) string {
			return pack("DynamicTokens: [" + numbered(`{Name: "t%d", Value: "a"}`, mod.MaxTokens+over) + "],").write(t)
		},
		"values in a pack": func(t *testing.T, over int) string {
			half := changes(strings.Repeat("null,", disk.MaxPackValues/2-100+over*200))
			hidden := strings.Replace(half, "Changes", "Changes: [null], $spare", 1)
			return pack("", include("a.json, b.json", "")).with(files{"a.json": hidden, "b.json": hidden}).zipped(t)
		},
		"variations": func(t *testing.T, over int) string {
			return texturePack(fmt.Sprint(`ItemName: "Dog", Variations: `, mod.MaxVariations+over), mod.MaxVariations).write(t)
		},
		"variations in a pack": func(t *testing.T, over int) string {
			return texturePack(`Variations: 100, CollectiveNames: [`+numbered(`"%d"`, mod.MaxPackVariations/100+over)+"]", 100).write(t)
		},
		"picture layers": func(t *testing.T, over int) string {
			patches := numbered(editImage("Characters/Junimo", "a.png", `LogName: "%d"`), picture.MaxLayers+over)
			return pack("", `{Action: "EditData", Target: "Data/Pets", Fields: {Cat: {Breeds: [{Texture: "Characters/Junimo"}]}}}`, patches).
				with(files{"a.png": filled(1, 1, red)}).write(t)
		},
		"picture work": func(t *testing.T, over int) string {
			copies := numbered(editImage("Animals/cat", "a.png", `LogName: "%d"`), picture.MaxWork/picture.MaxPixels-2+over)
			return pack("", load("Animals/cat", "a.png", ""), copies).with(files{"a.png": claiming(4096, 4096)}).write(t)
		},
		"token nesting": func(t *testing.T, over int) string {
			return pack("", setBark(strings.Repeat("{{Render:", tokens.MaxNesting+over)+strings.Repeat("}}", tokens.MaxNesting+over), "")).write(t)
		},
		"query nesting": func(t *testing.T, over int) string {
			return pack("", setBark("{{Query: "+strings.Repeat("-", tokens.MaxNesting+over)+"1}}", "")).write(t)
		},
		"token text": func(t *testing.T, over int) string {
			return pack("", setBark(strings.Repeat("a", tokens.MaxText-2+over)+"{{ModId}}", "")).write(t)
		},
		"objects": func(t *testing.T, over int) string {
			return pack("", edit("Data/Pets", `Fields: {Cat: {Gifts: [`+strings.Repeat("{},", patcher.MaxObjects+over)+`]}}`)).write(t)
		},
		"types": func(t *testing.T, over int) string {
			return lone(t, "Pets.json", "{"+numbered("p%d: {}", 2000-len(open(t).Pets())+over)+"}")
		},
		"behaviours": func(t *testing.T, over int) string {
			return lone(t, "Pets.json", "{Fox: {Behaviors: ["+numbered(`{Id: "b%d"}`, 2000+over)+"]}}")
		},
		"exits": func(t *testing.T, over int) string {
			exits := strings.Repeat("{},", 2000+over)
			return lone(t, "Pets.json", `{Fox: {Behaviors: [{Id: "Walk", RandomBehaviorChanges: [`+exits+"]}]}}")
		},
		"problems": func(t *testing.T, over int) string {
			return pack("", edit("Data/Pets", "Fields: {"+numbered("p%d: {}", 1000+over)+"}")).write(t)
		},
		"moves": func(t *testing.T, over int) string {
			moves := strings.Repeat(`{ID: "1", ToPosition: "Top"},`, patcher.MaxMoves+over)
			return pack("", edit("Data/Pets", `TargetField: ["Cat", "Breeds"], MoveEntries: [`+moves+"]")).write(t)
		},
		"text work": func(t *testing.T, over int) string {
			const operation = `{Operation: "RemoveDelimited", Target: ["Fields", "Cat", "BarkSound"], Delimiter: ",", Search: "b"},`
			return pack("", setBark(strings.Repeat("a", patcher.MaxText), ""),
				edit("Data/Pets", "TextOperations: ["+strings.Repeat(operation, patcher.MaxTextWork/patcher.MaxText+over)+"]")).write(t)
		},
		"text operation": func(t *testing.T, over int) string {
			return pack("", edit("Data/Pets", fmt.Sprintf(`TextOperations: [{Operation: "Append", Target: ["Fields", "Cat", "BarkSound"], Value: %q}]`,
				strings.Repeat("a", patcher.MaxText-len("cat")+over)))).write(t)
		},
	}
}

func TestLimits(t *testing.T) {
	for name, build := range limitCases() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for over := range 2 {
				c, err := assets.Open([]string{build(t, over)}, assets.Options{Game: "none"})
				said := fmt.Sprint(err)
				if err == nil {
					said = fmt.Sprint(c.Problems())
				}
				if strings.Contains(said, "the limit of") != (over == 1) {
					t.Errorf("%d over the limit: %.300s", over, said)
				}
			}
		})
	}
}

func TestTokensThatDoubleAreStopped(t *testing.T) {
	doubling := `DynamicTokens: [{Name: "A", Value: "a"}` + strings.Repeat(`, {Name: "A", Value: "{{A}}{{A}}"}`, 60) + "],"
	wantCodes(t, open(t, pack(doubling, setBark("{{A}}", "")).write(t)), "bad-value")

	large := `DynamicTokens: [{Name: "A", Value: "` + strings.Repeat("a", tokens.MaxText) + `"}],`
	for over, codes := range []string{"", "bad-value"} {
		uses := numbered(`k%d: "{{A}}"`, tokens.MaxTotal/tokens.MaxText-1+2*over)
		wantCodes(t, open(t, pack(large, edit("Data/Pets", `TargetField: ["Cat", "CustomFields"], Entries: {`+uses+`}`)).write(t)), codes)
	}
}

func TestIncludesThatMultiplyAreStopped(t *testing.T) {
	large := edit("Data/Pets", `When: {Season: "Fall"}, Entries: {Fox: [`+numbered("%d", 50_000)+`]}`)
	f := pack("", numbered(include("a.json", `LogName: "%d"`), 100), setBark("x", "")).with(files{"a.json": changes(large)})
	c := open(t, f.write(t))
	wantCodes(t, c, "bad-value")
	same(t, strings.Contains(c.Problems()[0].Message, "the limit of 32 MiB"), true)
}

func TestAnEntryThatCannotBeUnpackedSaysWhy(t *testing.T) {
	for want, header := range map[string]zip.FileHeader{
		"under a password": {Flags: 1}, "unusual compression": {Method: 14}, "the archive is damaged": {Method: zip.Deflate, UncompressedSize64: 9},
	} {
		var out bytes.Buffer
		w := zip.NewWriter(&out)
		header.Name = "content.json"
		_, err := w.CreateRaw(&header)
		must(t, err)
		must(t, w.Close())
		if err := open(t, lone(t, "a.zip", out.String())).Err(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPixelsAreDecodedOnlyWhenAskedFor(t *testing.T) {
	c := open(t, pack("", load("Animals/cat", "a.png", "")).with(files{"a.png": claiming(128, 256)}).write(t))
	wantCodes(t, c, "")
	_, err := c.DecodeImage("Animals/cat")
	same(t, strings.HasPrefix(fmt.Sprint(err), "a.png: The file cannot be read: png: "), true)
	same(t, c.Image("Animals/cat"), nil)
}

func FuzzPack(f *testing.F) {
	f.Add(pack(schema, fox, addBreed("{{Coat}}", `When: {"Query: 1 IN (1, 2)": true}`), include("content.json", ""))["content.json"])
	f.Add(pack("", editImage("Animals/cat", "half.png", `ToArea: {X: 0, Y: 0, Width: 4, Height: 4}, PatchMode: 1`), load("Data/Pets", "content.json", ""))["content.json"])
	f.Add(pack("", edit("Data/FarmAnimals", `Fields: {Pig: {4: "x"}}, MoveEntries: [{ID: "a"}], TextOperations: [{Target: ["Entries", "a"]}]`))["content.json"])
	dir := pack("").with(sheets()).write(f)
	base := open(f)
	f.Fuzz(func(t *testing.T, content string) {
		c, err := base.Reopen([]string{files{"content.json": content}.writeTo(t, dir)}, assets.Options{Game: "none"})
		must(t, err)
		c.Image("Animals/cat")
		for _, p := range c.Problems() {
			if !p.At.Known() || p.Code == "" {
				t.Errorf("no place or code: %+v", p)
			}
		}
	})
}

func TestALimitIsReportedInAModsFolder(t *testing.T) {
	mods := pack("Deep: " + strings.Repeat("[", 100)).under("deep/")
	for i := range 10 {
		mods = mods.with(files{fmt.Sprint(i, "/manifest.json"): manifest(fmt.Sprint(i), ""), fmt.Sprint(i, "/content.json"): "{}"})
	}
	wantCodes(t, open(t, mods.write(t)), "bad-value")
}
