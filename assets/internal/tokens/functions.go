package tokens

import (
	"errors"
	"math"
	"path"
	"strconv"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/report"
)

// MaxRange is the most values that the token Range gives, as in Content Patcher.
const MaxRange = 5000

// ErrNoTranslation is what [Pack.Translate] returns for a key that no file has.
var ErrNoTranslation = errors.New("no translation")

func one(value string) Token {
	if value == "" {
		return Token{}
	}
	return Token{Values: NewSet(value)}
}

// changing marks a token whose value can change while the game runs.
func changing(t Token) Token {
	t.Reads.Changing = true
	return t
}

func boolean(b bool) Token {
	return Token{Values: NewSet(strconv.FormatBool(b)), Allowed: NewSet(booleans()...)}
}

// function returns a token whose value follows from its input.
func (u Use) function(c call) (Token, bool) {
	switch name := fold(c.name); name {
	case "hasvalue":
		return boolean(c.input != ""), true
	case "count":
		return one(strconv.Itoa(len(c.arguments()))), true
	case "merge":
		return Token{Values: NewSet(distinct(c.arguments())...)}, true
	case "render":
		return one(c.input), true
	case "lowercase":
		return one(strings.ToLower(c.input)), true
	case "uppercase":
		return one(strings.ToUpper(c.input)), true
	case "formatassetname":
		separator, given := c.option("separator")
		if !given {
			separator = "/"
		}
		parts := disk.Parts(c.input)
		if err := u.spend(len(parts) * len(separator)); err != nil {
			return Token{Err: err}, true
		}
		return one(strings.Join(parts, separator)), true
	case "pathpart":
		return u.pathPart(c), true
	case "range":
		return u.numbers(c), true
	case "round":
		return u.round(c), true
	case "random":
		u.Needs("The token Random", V(1, 10))
		return changing(u.random(c)), true
	case "query":
		return u.query(c), true
	case "i18n":
		return changing(u.translation(c)), true
	case "hasfile", "firstvalidfile", "internalassetkey", "absolutefilepath":
		return u.file(name, c), true
	}
	return Token{}, false
}

func (u Use) file(name string, c call) Token {
	paths := []string{c.input}
	if name == "firstvalidfile" {
		paths = c.arguments()
	}
	found := ""
	for _, p := range paths {
		// Such a path is what an empty token leaves of "{{Folder}}/goat.png".
		if (name == "hasfile" || name == "firstvalidfile") && strings.IndexAny(p, `/\`) == 0 {
			continue
		}
		_, err := u.Scope.Folder.Find(p)
		if errors.Is(err, disk.ErrOutside) {
			_, refusal := u.Scope.Folder.Require(p, u.At)
			return Token{Err: refusal}
		}
		if err == nil && found == "" {
			found = p
		}
	}
	within := strings.Join(disk.Parts(c.input), "/")
	switch name {
	case "hasfile":
		u.Needs("The token HasFile", V(1, 5))
		return boolean(found != "")
	case "internalassetkey":
		u.Needs("The token InternalAssetKey", V(1, 25))
		return one("SMAPI/" + strings.ToLower(u.Scope.ID) + "/" + within)
	case "absolutefilepath":
		u.Needs("The token AbsoluteFilePath", V(1, 25))
		return one(u.Scope.Folder.Absolute() + "/" + within)
	}
	return one(found)
}

func (u Use) pathPart(c call) Token {
	arguments := c.arguments()
	if len(arguments) != 2 {
		return Token{Err: u.invalid("PathPart takes a path and a part.")}
	}
	parts := disk.Parts(arguments[0])
	file := strings.Join(at(parts, -1), "")
	switch fold(arguments[1]) {
	case "directorypath":
		return one(strings.Join(parts[:max(0, len(parts)-1)], "/"))
	case "filename":
		return one(file)
	case "filenamewithoutextension":
		return one(strings.TrimSuffix(file, path.Ext(file)))
	}
	i, err := strconv.Atoi(arguments[1])
	if err != nil {
		return Token{Err: u.invalid("PathPart takes DirectoryPath, FileName, FileNameWithoutExtension or a position, not %q.",
			arguments[1])}
	}
	return Token{Values: NewSet(at(parts, i)...)}
}

func (u Use) numbers(c call) Token {
	least, most, _ := strings.Cut(strings.Join(c.arguments(), ","), ",")
	from, fromErr := strconv.ParseInt(least, 10, 32)
	to, toErr := strconv.ParseInt(most, 10, 32)
	step := int64(1)
	if text, ok := c.option("step"); ok {
		step, _ = strconv.ParseInt(text, 10, 32)
	}
	if fromErr != nil || toErr != nil || to < from || step < 1 || (to-from)/step >= MaxRange {
		return Token{Err: u.invalid("Range takes a least and a most whole number, and gives at most %d values.", MaxRange)}
	}
	if err := u.spend(valueSize * int((to-from)/step)); err != nil {
		return Token{Err: err}
	}
	var values []string
	for n := from; n <= to; n += step {
		values = append(values, strconv.FormatInt(n, 10))
	}
	return Token{Values: NewSet(values...)}
}

func (u Use) round(c call) Token {
	arguments := c.arguments()
	arguments = append(arguments, []string{"", "0", ""}[min(3, len(arguments)):]...)
	n, numberErr := strconv.ParseFloat(arguments[0], 64)
	digits, digitsErr := strconv.Atoi(arguments[1])
	round := map[string]func(float64) float64{"": math.RoundToEven, "up": math.Ceil,
		"down": math.Floor}[fold(arguments[2])]
	if numberErr != nil || digitsErr != nil || digits < 0 || digits > 15 || round == nil {
		return Token{Err: u.invalid("Round takes a number, a count of digits, and up or down.")}
	}
	// Content Patcher counts in decimal, so binary noise must not tip the rounding.
	scale := math.Pow10(digits)
	scaled, _ := strconv.ParseFloat(formatNumber(n*scale), 64)
	return one(formatNumber(round(scaled) / scale))
}

func (u Use) translation(c call) Token {
	u.Needs("The token i18n", V(1, 18))
	fallbacks, given := c.option("defaultKeys")
	if given {
		u.Needs("The argument defaultKeys", V(2, 6))
	}
	text, err := u.Scope.Translate(c.input)
	for _, key := range split(fallbacks, ",") {
		if errors.Is(err, ErrNoTranslation) {
			text, err = u.Scope.Translate(key)
		}
	}
	if fallback, ok := c.option("default"); ok && errors.Is(err, ErrNoTranslation) {
		text, err = fallback, nil
	}
	if err == nil {
		return one(fillSlots(text, c))
	}
	t := one("(no translation:" + c.input + ")")
	if errors.Is(err, ErrNoTranslation) {
		p := report.Warningf("missing-translation", u.At,
			"There is no translation %q, so the game shows %q.", c.input, t.Values.list[0])
		err = report.Hint(report.Named(c.input, p), "Add it to i18n/default.json.")
	}
	t.Problems = append(t.Problems, report.From(err, u.At))
	return t
}

// fillSlots replaces each {{name}} of a translation by the option of that name.
func fillSlots(text string, c call) string {
	var out strings.Builder
	for out.Len() <= MaxText {
		before, rest, _ := strings.Cut(text, "{{")
		name, after, closed := strings.Cut(rest, "}}")
		if !closed {
			break
		}
		value, ok := c.option(strings.TrimSpace(name))
		if !ok {
			value = "{{" + name + "}}"
		}
		out.WriteString(before + value)
		text = after
	}
	return out.String() + text
}
