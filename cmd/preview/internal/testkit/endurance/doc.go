// Package endurance holds the tests in which a seeded monkey works the whole
// window at random, while its files are saved, cut off, deleted and restored.
package endurance
