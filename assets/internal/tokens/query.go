package tokens

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var queryWord = regexp.MustCompile(`'(?:[^']|'')*'|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|\pL+|<=|>=|<>|\S`)

// operand is a value within a query. Numbers and booleans are also text.
type operand struct {
	text    string
	number  float64
	numeric bool // written as a number, not as quoted text
}

func number(n float64) operand { return operand{text: formatNumber(n), number: n, numeric: true} }
func logical(b bool) operand   { return operand{text: strconv.FormatBool(b)} }

// formatNumber writes fifteen digits at most, which hides binary noise.
func formatNumber(n float64) string {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64)
	if n == 0 {
		return "0"
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// expression evaluates a query as it parses it. The first failure ends the words.
type expression struct {
	words    []string
	depth    int
	fault    string
	function string // at which it stopped, as it has none
}

func (u Use) query(c call) Token {
	u.Needs("The token Query", V(1, 13))
	e := &expression{words: queryWord.FindAllString(c.input, -1)}
	value := e.or()
	if len(e.words) > 0 {
		e.fail("%q is not expected", e.words[0])
	}
	if e.function != "" {
		return Token{Err: &NotReady{Token: c.name, Foreign: true, Function: e.function, At: u.At}}
	}
	if e.fault != "" {
		return Token{Err: u.invalid("The query cannot be evaluated: %s.", e.fault)}
	}
	return one(value.text)
}

func (e *expression) fail(format string, args ...any) operand {
	e.words, e.fault = nil, cmp.Or(e.fault, fmt.Sprintf(format, args...))
	return operand{}
}

// take consumes the next word if it is one of those given, and returns it.
func (e *expression) take(words ...string) string {
	if len(e.words) == 0 || !Contains(words, e.words[0]) {
		return ""
	}
	word := strings.ToLower(e.words[0])
	e.words = e.words[1:]
	return word
}

func (e *expression) expect(word string) {
	if e.take(word) == "" {
		e.fail("a %s is missing", word)
	}
}

func (e *expression) isTrue(v operand) bool {
	if !Contains(booleans(), v.text) {
		e.fail("%q is not true or false", v.text)
	}
	return strings.EqualFold(v.text, "true")
}

func (e *expression) numberOf(v operand) float64 {
	if v.numeric {
		return v.number
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(v.text), 64)
	if err != nil {
		e.fail("%q is not a number", v.text)
	}
	return n
}

// nested evaluates a part of the query within the limit of nesting.
func (e *expression) nested(part func() operand) operand {
	e.depth++
	if e.depth > MaxNesting {
		return e.fail("it is nested deeper than the limit of %d", MaxNesting)
	}
	defer func() { e.depth-- }()
	return part()
}

func (e *expression) or() operand {
	v := e.and()
	for e.take("or") != "" {
		v = logical(slices.Contains([]bool{e.isTrue(v), e.isTrue(e.and())}, true))
	}
	return v
}

func (e *expression) and() operand {
	v := e.not()
	for e.take("and") != "" {
		v = logical(!slices.Contains([]bool{e.isTrue(v), e.isTrue(e.not())}, false))
	}
	return v
}

func (e *expression) not() operand {
	if e.take("not") != "" {
		return logical(!e.isTrue(e.nested(e.not)))
	}
	return e.comparison()
}

func (e *expression) comparison() operand {
	v := e.sum()
	if operator := e.take("=", "<>", "<", "<=", ">", ">="); operator != "" {
		return logical(strings.Contains(operator, []string{"<", "=", ">"}[1+e.compare(v, e.sum())]))
	}
	negated := e.take("not") != ""
	switch e.take("in", "like") {
	case "in":
		found := false
		for e.expect("("); e.fault == ""; e.expect(",") {
			found = e.compare(v, e.sum()) == 0 || found
			if e.take(")") != "" {
				break
			}
		}
		return logical(found != negated)
	case "like":
		return logical(like(v.text, e.sum().text) != negated)
	}
	if negated {
		return e.fail("NOT is not expected")
	}
	return v
}

func (e *expression) compare(a, b operand) int {
	if a.numeric || b.numeric {
		x, y := e.numberOf(a), e.numberOf(b)
		if formatNumber(x) == formatNumber(y) {
			return 0
		}
		return cmp.Compare(x, y)
	}
	return strings.Compare(strings.ToLower(a.text), strings.ToLower(b.text))
}

// like matches a pattern that may have a wildcard at either end.
func like(text, pattern string) bool {
	const wildcards = "*%"
	text, pattern = strings.ToLower(text), strings.ToLower(pattern)
	middle := strings.Trim(pattern, wildcards)
	switch open, closed := strings.TrimLeft(pattern, wildcards) != pattern,
		strings.TrimRight(pattern, wildcards) == pattern; {
	case open && closed:
		return strings.HasSuffix(text, middle)
	case open:
		return strings.Contains(text, middle)
	case closed:
		return text == middle
	}
	return strings.HasPrefix(text, middle)
}

func (e *expression) sum() operand {
	v := e.product()
	for operator := e.take("+", "-"); operator != ""; operator = e.take("+", "-") {
		switch w := e.product(); {
		case operator == "-":
			v = number(e.numberOf(v) - e.numberOf(w))
		case v.numeric && w.numeric:
			v = number(v.number + w.number)
		default:
			v = operand{text: v.text + w.text}
		}
	}
	return v
}

func (e *expression) product() operand {
	v := e.term()
	for operator := e.take("*", "/", "%"); operator != ""; operator = e.take("*", "/", "%") {
		switch x, y := e.numberOf(v), e.numberOf(e.term()); {
		case operator == "*":
			v = number(x * y)
		case y == 0:
			return e.fail("it divides by zero")
		case operator == "/":
			v = number(x / y)
		default:
			v = number(math.Mod(x, y))
		}
	}
	return v
}

func (e *expression) term() operand {
	if len(e.words) == 0 {
		return e.fail("it ends too soon")
	}
	word := e.words[0]
	e.words = e.words[1:]
	switch {
	case word == "(":
		defer e.expect(")")
		return e.nested(e.or)
	case word == "-":
		return number(-e.numberOf(e.nested(e.term)))
	case word == "+":
		return e.nested(e.term)
	case Contains(booleans(), word):
		return operand{text: strings.ToLower(word)}
	case unicode.IsLetter(rune(word[0])) && e.take("(") != "":
		e.function = word
		return e.fail("it has a function")
	case len(word) > 1 && word[0] == '\'':
		return operand{text: strings.ReplaceAll(word[1:len(word)-1], "''", "'")}
	}
	n, err := strconv.ParseFloat(word, 64)
	if err != nil {
		return e.fail("%q is not a number, and text needs single quotes", word)
	}
	return number(n)
}
