package document

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

var (
	packsFlag = flag.String("packs", "", "a folder of packs on copies of which to try random edits")
	seedsFlag = flag.Uint64("seeds", 8, "how many packs to generate")
)

// author writes JSON by hand, each time in another style.
type author struct {
	*rand.Rand
	indent, end string
	trailing    bool
	comments    int
}

// members is an object in the order in which it is written: a key, its value, and so on.
type members []any

func (a *author) text(value any, depth int) string {
	var parts []string
	brackets := "[]"
	switch v := value.(type) {
	case members:
		brackets = "{}"
		for pair := range slices.Chunk(v, 2) {
			key := a.text(pair[0], 0)
			if !strings.ContainsAny(key, "{#") && a.IntN(6) == 0 {
				key = strings.Trim(key, `"'`)
			}
			parts = append(parts, key+": "+a.text(pair[1], depth+1))
		}
	case []any:
		for _, item := range v {
			parts = append(parts, a.text(item, depth+1))
		}
	case string:
		return []string{`"` + v + `"`, "'" + v + "'"}[a.IntN(8)/7]
	default:
		return fmt.Sprint(v)
	}
	if one := strings.Join(parts, ", "); !strings.Contains(one, "\n") && a.IntN(2) == 0 {
		return brackets[:1] + one + brackets[1:]
	}
	out, line := brackets[:1], a.end+strings.Repeat(a.indent, depth)
	for i, part := range parts {
		out += line + a.indent + part
		if i < len(parts)-1 || a.trailing {
			out += ","
		}
		a.comments++
		if a.IntN(4) == 0 {
			out += fmt.Sprintf([]string{" // note %d é", " /* note %d, ] */"}[a.IntN(2)], a.comments)
		}
	}
	return out + line + brackets[1:]
}

func (a *author) write(t *testing.T, dir, name string, value any) {
	text := a.text(value, 0) + a.end
	switch a.IntN(5) {
	case 0:
		text = "\ufeff" + text
	case 1:
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	}
	packtest.Write(t, dir, name, text)
}

// generate writes a pack with a pet of its own, tokens, a translation, and later patches that override it.
func generate(t *testing.T, r *rand.Rand) string {
	a := &author{Rand: r, indent: []string{"  ", "\t", "    "}[r.IntN(3)], end: []string{"\n", "\r\n"}[r.IntN(2)],
		trailing: r.IntN(2) == 0}
	ids := []string{"Walk", "Trot", "Dig"}
	var behaviors []any
	for _, id := range ids {
		var entries []any
		for i := range 2 + r.IntN(3) {
			entries = append(entries, members{"Frame", i, "Duration", []any{100, "120", "{{Pace}}"}[r.IntN(3)]})
		}
		exits := []any{members{"Behavior", ids[r.IntN(3)], "Weight", 2}, members{"LeftBehavior", ids[r.IntN(3)]}}
		behaviors = append(behaviors, members{"Id", id, "animation", entries, "TimeoutBehaviorChanges", exits})
	}
	fox := members{"DisplayName", "{{i18n: name}}", "EmoteOffset", "1, 2", "Behaviors", behaviors,
		"Breeds", []any{members{"Id", "{{ModId}}_red", "Texture", "Animals/dog"}}}
	edit := func(target string, rest ...any) members {
		return append(members{"Action", "EditData", "Target", target}, rest...)
	}
	changes := []any{edit("Data/Pets", "Entries", members{"{{ModId}}", fox})}
	for _, optional := range []members{
		{"Action", "Include", "FromFile", "timings.json"},
		edit("Data/Pets", "Fields", members{"{{ModId}}", members{"GiftChance", 0.5}, "Dog", members{"BarkSound", "cat"}}),
		edit("Data/Pets", "TargetField", []any{"{{ModId}}", "Behaviors"}, "Entries", members{"Nap", members{"Id", "Nap"}}),
		edit("Data/Pets", "TargetField", []any{"Dog", "Breeds"}, "Entries", members{"Own", members{"Id", "Own"}}, "When",
			members{"Season", "spring"}),
		edit("Data/FarmAnimals", "TargetField", []any{"Duck", "Skins"}, "Entries", members{"Teal", members{"Id", "Teal"}}),
	} {
		if r.IntN(3) > 0 {
			changes = append(changes, optional)
		}
	}
	dir := t.TempDir()
	a.write(t, dir, "manifest.json", members{"Name", "Fox", "Version", "1.0.0", "UniqueID", "Ada.Fox", "ContentPackFor",
		members{"UniqueID", "Pathoschild.ContentPatcher"}})
	a.write(t, dir, "content.json",
		members{"Format", "2.0.0", "DynamicTokens", []any{members{"Name", "Pace", "Value", "90"}}, "Changes", changes})
	a.write(t, dir, "i18n/default.json", members{"name", "Fox"})
	a.write(t, dir, "timings.json", members{"Changes", []any{edit("Data/Pets", "Priority", "Late",
		"TargetField", []any{"Ada.Fox", "Behaviors", "Trot", "Animation", "#1"}, "Entries", members{"Duration", 77})}})
	return dir
}

// dumps returns the animals' data, by asset, as `preview dump` gives it.
func dumps(t *testing.T, c *assets.Catalog) map[string]any {
	all := map[string]any{}
	for _, asset := range []string{petData, animalData} {
		data, err := c.DataJSON(asset)
		must(t, err)
		all[asset] = decode(t, data)
	}
	return all
}

func decode(t *testing.T, data []byte) (value any) {
	must(t, json.Unmarshal(data, &value))
	return value
}

var someDefaults = map[string]any{
	"Animation": nil, "BarkSound": nil, "DisplayName": nil, "Skins": nil, "AdoptionEventLocation": "Farm",
	"GiftChance": 0.2, "Weight": 1.0, "AdoptionPrice": 40000.0, "PurchasePrice": -1.0, "WalkInDirection": false,
}

// randomEdit returns an edit of something in a record, and makes the same change in the record.
func randomEdit(t *testing.T, r *rand.Rand, f Field, record map[string]any) (e Edit, setsValue bool) {
	for {
		keys := slices.Sorted(maps.Keys(record))
		key := keys[r.IntN(len(keys))]
		for _, favourite := range []string{"Behaviors", "Animation", "Breeds", "Skins", "DisplayName"} {
			if _, has := record[favourite]; has && r.IntN(3) == 0 {
				key = favourite
			}
		}
		if blank, known := someDefaults[key]; known && r.IntN(4) == 0 {
			record[key] = blank
			return Remove(f.In(key)), false
		}
		switch old := record[key].(type) {
		case float64:
			record[key] = float64(1 + r.IntN(500))
		case bool:
			record[key] = !old
		case string:
			if !slices.Contains([]string{"Id", "DisplayName", "BarkSound", "Behavior", "Texture", "Sound"}, key) {
				continue
			}
			record[key] = fmt.Sprintf(`Né "%d" a/b\c`, r.Uint32())
		case map[string]any:
			if len(old) > 0 {
				return randomEdit(t, r, f.In(key), old)
			}
			continue
		case []any:
			if len(old) == 0 {
				continue
			}
			i, j := r.IntN(len(old)), r.IntN(len(old))
			item, isRecord := old[i].(map[string]any)
			switch roll := r.IntN(8); {
			case roll == 0:
				record[key] = slices.Delete(old, i, i+1)
				return Remove(f.In(key).Item(i)), false
			case roll == 1:
				moved := old[i]
				record[key] = slices.Insert(slices.Delete(old, i, i+1), j, moved)
				return Move(f.In(key), i, j), true
			case !isRecord:
				continue
			case roll == 2:
				data, _ := json.Marshal(item)
				twin := decode(t, data).(map[string]any)
				if _, has := twin["Id"]; has {
					twin["Id"] = fmt.Sprint("Twin", r.Uint32())
				}
				j += r.IntN(2)
				data, _ = json.Marshal(twin)
				record[key] = slices.Insert(old, j, any(twin))
				return Insert(f.In(key), j, json.RawMessage(data)), true
			}
			return randomEdit(t, r, f.In(key).Item(i), item)
		default:
			if key != "Sound" && key != "SoundOnStart" && key != "BarkOverride" {
				continue
			}
			record[key] = "cat"
		}
		data, _ := json.Marshal(record[key])
		return Set(f.In(key), json.RawMessage(data)), true
	}
}

func snapshot(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			data, _ := os.ReadFile(path)
			files[path] = string(data)
		}
		return err
	}))
	return files
}

// marks counts the comments and tokens of a file, in any encoding.
func marks(data []byte) int {
	text := strings.ReplaceAll(string(data), "\x00", "")
	return strings.Count(text, "//") + strings.Count(text, "/*") + strings.Count(text, "{{")
}

// tryEdits makes random edits in a pack, saves them, and then undoes and saves again.
func tryEdits(t *testing.T, r *rand.Rand, dir string, count int) {
	original, c := snapshot(t, dir), open(t, dir)
	d, want := New(Store{t.TempDir()}, c.Paths()), dumps(t, c)
	defer d.Close()
	types := append(subject.Changed(c), subject.Pet("Dog", ""), subject.FarmAnimal("Duck", ""))
	for range count {
		who := types[r.IntN(len(types))].WholeType()
		f, ok := TypeOf(who)
		if !ok {
			continue
		}
		record := want[f.asset].(map[string]any)[who.Type].(map[string]any)
		e, keepsText := randomEdit(t, r, f, record)
		result, err := Apply(c, c.Packs()[0].Folder, e)
		if err != nil {
			t.Fatalf("%+v: %v", e.plain.Path, err)
		}
		if got := f.data(result.Catalog); !reflect.DeepEqual(got, record) {
			t.Fatalf("%v changed something else:\n%s", e.plain.Path, cmp.Diff(record, got))
		}
		for _, change := range result.Changes {
			if keepsText && marks(change.After) < marks(change.Before) {
				t.Fatalf("%v lost a comment or a token:\n%s", e.plain.Path, cmp.Diff(string(change.Before), string(change.After)))
			}
		}
		if old, now := failedPatches(c), failedPatches(result.Catalog); len(now) > len(old) {
			t.Fatalf("%v broke a patch: %v", e.plain.Path, now)
		}
		d.Do(Step{Changes: result.Changes})
		c = result.Catalog
	}
	must(t, d.Save())
	if got := dumps(t, open(t, dir)); !reflect.DeepEqual(got, want) {
		t.Fatalf("the saved pack differs:\n%s", cmp.Diff(want, got))
	}
	for range count {
		must(t, d.Undo())
	}
	must(t, d.Save())
	if !maps.Equal(original, snapshot(t, dir)) {
		t.Fatal("undoing everything did not give back the same bytes")
	}
}

func failedPatches(c *assets.Catalog) []pets.Problem {
	return slices.DeleteFunc(slices.Clone(c.Problems()), func(p pets.Problem) bool { return p.Code != "patch-failed" })
}

func TestAnEditChangesOnlyItsFieldAndUndoGivesTheBytesBack(t *testing.T) {
	for seed := range *seedsFlag {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			tryEdits(t, r, generate(t, r), 12)
		})
	}
}

func TestTheSameHoldsForAFolderOfPacks(t *testing.T) {
	if *packsFlag == "" {
		t.Skip("give -packs FOLDER")
	}
	must(t, filepath.WalkDir(*packsFlag, func(path string, e fs.DirEntry, err error) error {
		if err != nil || !strings.EqualFold(e.Name(), "content.json") {
			return err
		}
		t.Run(strings.TrimPrefix(filepath.Dir(path), *packsFlag), func(t *testing.T) {
			dir := t.TempDir()
			must(t, os.CopyFS(dir, os.DirFS(filepath.Dir(path))))
			if err := open(t, dir).Err(); err != nil {
				t.Skip(err)
			}
			tryEdits(t, rand.New(rand.NewPCG(*seedsFlag, uint64(len(path)))), dir, 15)
		})
		return nil
	}))
}
