package pets

import "fmt"

// Severity says how much a [Problem] matters.
type Severity string

// The severities, worst first.
const (
	Error   Severity = "error"   // the game will fail, or lose what the author wrote
	Warning Severity = "warning" // the game will do something the author did not mean
	Note    Severity = "note"    // worth knowing
)

// Problem is one thing wrong with the user's files.
type Problem struct {
	Code     string // a stable name for the kind, such as "unknown-behavior"
	Severity Severity
	At       Position
	Message  string // the cause, and what the game will do
	Hint     string // how to mend it; may be empty

	// The facts that the text is made from, so that nothing has to read its English.
	Name  string // the name or value at fault; may be empty
	Meant string // what Name should be, where one name is the plain cure; may be empty
	Limit bool   // whether one of Pet Preview's own limits was passed
}

// Error returns the problem on one line, led by its place.
func (p Problem) Error() string {
	text := p.Message
	if p.Hint != "" {
		text += " " + p.Hint
	}
	if !p.At.Known() {
		return text
	}
	return fmt.Sprintf("%s: %s", p.At, text)
}
