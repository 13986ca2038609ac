package check

// Decoded returns how many pictures the last run decoded.
func (s *Session) Decoded() (count int) {
	for _, facts := range s.pictures {
		if facts.lastDecoded == s.runs {
			count++
		}
	}
	return count
}
