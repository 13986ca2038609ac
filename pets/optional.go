package pets

// Optional is a value that the data may leave null. The zero value is null.
type Optional[T any] struct {
	Value T
	Set   bool
}

// Text is a string that may be null, which the game does not treat as empty.
type Text = Optional[string]

// Some returns an Optional that holds v.
func Some[T any](v T) Optional[T] { return Optional[T]{Value: v, Set: true} }

// Or returns o, or fallback if o is null.
func (o Optional[T]) Or(fallback Optional[T]) Optional[T] {
	if o.Set {
		return o
	}
	return fallback
}

// Pair is one entry of a [Dictionary].
type Pair struct{ Key, Value string }

// Dictionary maps strings to strings, in the order in which they were written.
type Dictionary []Pair

// Get returns the value stored under exactly that key.
func (d Dictionary) Get(key string) (string, bool) {
	for _, p := range d {
		if p.Key == key {
			return p.Value, true
		}
	}
	return "", false
}
