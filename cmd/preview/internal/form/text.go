package form

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode"

	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// isOptional reports whether t is a [pets.Optional].
func isOptional(t reflect.Type) bool { return strings.HasPrefix(t.Name(), "Optional[") }

// isUnset reports whether a value stands for "none": it is null, or the negative number that the game uses for that.
func (f *Field) isUnset(value reflect.Value) bool {
	if isOptional(value.Type()) {
		return !value.FieldByName("Set").Bool()
	}
	return f.Unset != "" && value.CanInt() && value.Int() < 0 && f.IsDefault(value)
}

// Text returns a typed value as it is edited, which is empty where it is unset.
func (f *Field) Text(value reflect.Value) string {
	if f.isUnset(value) {
		return ""
	}
	return plainText(value)
}

func plainText(value reflect.Value) string {
	switch {
	case isOptional(value.Type()):
		return plainText(value.FieldByName("Value"))
	case value.CanFloat():
		return strconv.FormatFloat(value.Float(), 'f', -1, 32)
	case value.Kind() == reflect.Struct:
		parts := make([]string, value.NumField())
		for i := range parts {
			parts[i] = plainText(value.Field(i))
		}
		return strings.Join(parts, ", ")
	}
	return fmt.Sprint(value.Interface())
}

// Show returns a value in words, with its unit. It is empty where a typed value is unset.
func (f *Field) Show(value reflect.Value) string {
	if f.isUnset(value) {
		return ""
	}
	switch v := value.Interface().(type) {
	case bool:
		return map[bool]string{true: "on", false: "off"}[v]
	case pets.Enum:
		return ChoiceLabel(plainText(value))
	case pets.Millis:
		return fmt.Sprintf("%d ms", v)
	case pets.Tiles:
		return words.Count(v, "tile")
	case pets.Pixels:
		return words.Count(v, "pixel") + " a tick"
	}
	switch {
	case f.Meaning == Gold:
		return words.Number(int(value.Int())) + "g"
	case f.Meaning == TickChance && value.Float() > 0 && value.Float() < 1:
		return "about every " + words.Span(pets.Ticks(min(math.Round(1/value.Float()), math.MaxInt32)))
	case f.Meaning == Chance || f.Meaning == TickChance:
		return strconv.FormatFloat(float64(float32(100*value.Float())), 'g', 6, 32) + "%"
	}
	return plainText(value)
}

// nothing is the placeholder of a field that has no words of its own for being unset.
const nothing = "none"

// Placeholder returns the words for a value that is unset.
func (f *Field) Placeholder() string { return cmp.Or(f.Unset, nothing) }

// Explanation returns the field's help, followed by its default if it has one.
func (f *Field) Explanation() string {
	shown := f.Placeholder()
	if shape := f.Shape(); shape == Typed || shape == Switch || shape == Choice {
		shown = cmp.Or(f.Show(f.Default), shown)
	}
	if shown == nothing {
		return f.Help
	}
	return f.Help + " Default: " + shown + "."
}

// Parse reads what the user typed into a value of the field's type. A number may have its unit after it. The error
// is a sentence for the user.
func (f *Field) Parse(text string) (reflect.Value, error) {
	value := reflect.New(f.Default.Type()).Elem()
	target := value
	if isOptional(value.Type()) {
		value.FieldByName("Set").SetBool(true)
		target = value.FieldByName("Value")
	}
	text = strings.TrimSpace(text)
	if err := f.parseInto(target, text); err != nil {
		return value, fmt.Errorf("“%s” was not changed: %q is not %w", f.Label, text, err)
	}
	return value, nil
}

func (f *Field) parseInto(target reflect.Value, text string) error {
	switch target.Kind() {
	case reflect.String:
		target.SetString(text)
		return nil
	case reflect.Struct:
		return parseNumbers(target, text)
	default:
		return f.parseNumber(target, text)
	}
}

// parseNumbers reads a point or a rectangle.
func parseNumbers(target reflect.Value, text string) error {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	wrong := fmt.Errorf("%d numbers, as in %q", target.NumField(), plainText(reflect.Zero(target.Type())))
	if len(parts) != target.NumField() {
		return wrong
	}
	for i, part := range parts {
		n, err := strconv.ParseFloat(part, 64)
		if err != nil {
			return wrong
		}
		if err := setNumber(target.Field(i), n); err != nil {
			return wrong
		}
	}
	return nil
}

func (f *Field) parseNumber(target reflect.Value, text string) error {
	n, unit, ok := number(text, target.CanInt() && target.Type() != reflect.TypeFor[pets.Millis]())
	isChance := f.Meaning == Chance || f.Meaning == TickChance
	switch {
	case !ok:
		return errors.New("a number")
	case target.Type() == reflect.TypeFor[pets.Millis]():
		n, ok = inMillis(n, unit)
		if !ok {
			return errors.New(`a time, such as "150", "0.5 s" or "9 ticks"`)
		}
	case isChance && unit == "%":
		n /= 100
	case f.Meaning == TickChance && unit == "s" && n > 0:
		n = roundTo(min(1, 1/(n*pets.TicksPerSecond)), 3)
	case unit != "" && !strings.HasSuffix(f.Show(reflect.Zero(target.Type())), " "+unit) && unit != f.shortUnit(target):
		return errors.New("a number")
	}
	if isChance && (n < 0 || n > 1) {
		return errors.New(`a chance from 0 to 1, such as "0.25" or "25%"`)
	}
	return setNumber(target, n)
}

// shortUnit returns what people write after a number of the field's, besides the unit that it is shown with.
func (f *Field) shortUnit(target reflect.Value) string {
	switch {
	case f.Meaning == Gold:
		return "g"
	case target.Type() == reflect.TypeFor[pets.Pixels]():
		return "px"
	case target.Type() == reflect.TypeFor[pets.Tiles]():
		return "tile"
	}
	return ""
}

// number splits text into a number and the unit after it. A comma parts the thousands of a whole number, and is
// the decimal point of any other.
func number(text string, whole bool) (n float64, unit string, ok bool) {
	digits := strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	unit = strings.ToLower(strings.TrimSpace(text[len(digits):]))
	_, afterComma, _ := strings.Cut(digits, ",")
	if thousands := len(afterComma)%4 == 3 && (whole || unit != "s") && !strings.HasPrefix(digits, "0"); thousands {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	n, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	return n, unit, err == nil
}

// inMillis converts a time to the milliseconds that the data would hold.
func inMillis(n float64, unit string) (float64, bool) {
	switch unit {
	case "":
		return n, n == math.Trunc(n) // A bare 1.5 was more likely meant as seconds.
	case "ms":
		return math.Round(n), true
	case "s":
		return math.Round(n * 1000), true
	case "t", "tick", "ticks":
		return math.Round(n) * float64(pets.MillisPerTick), true
	}
	return 0, false
}

// roundTo keeps so many significant digits.
func roundTo(n float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 64)
	return rounded
}

// setNumber stores a number, if the game's 32 bits can hold it.
func setNumber(target reflect.Value, n float64) error {
	switch {
	case math.IsNaN(n) || math.Abs(n) > math.MaxInt32:
		return errors.New("a number that the game can hold")
	case target.CanFloat():
		target.SetFloat(n)
	case n != math.Trunc(n):
		return errors.New("a whole number")
	default:
		target.SetInt(int64(n))
	}
	return nil
}

// longestLength is the most that can be typed for the length of an animation or an entry.
const longestLength pets.Ticks = 10 * 60 * pets.TicksPerSecond

// ParseLength reads a length as the nearest whole number of ticks. A bare number counts in the given unit, which
// is "ms" or "ticks".
func ParseLength(text, bareUnit string) (pets.Ticks, error) {
	n, unit, isNumber := number(strings.TrimSpace(text), false)
	if bareUnit != "ms" {
		unit = cmp.Or(unit, bareUnit)
	}
	ms, isTime := inMillis(n, unit)
	ticks := math.Round(ms / float64(pets.MillisPerTick))
	if !isNumber || !isTime || n <= 0 || ticks > float64(longestLength) {
		return 0, fmt.Errorf(`%q is not a length of up to ten minutes, such as "150 ms" or "9 ticks"`, text)
	}
	return max(1, pets.Ticks(ticks)), nil
}

// ChoiceLabel returns the words for one of the names of a [pets.Enum].
func ChoiceLabel(name string) string {
	return cmp.Or(map[string]string{
		"None": "Play once", "Hold": "Hold the last cell", "MaleOrFemale": "Male or female",
		"DropOvernight": "Dropped overnight", "HarvestWithTool": "With a tool", "DigUp": "Dug up",
		"Stack": "One after another", "Minimum": "Keep the lowest", "Maximum": "Keep the highest",
	}[name], name)
}
