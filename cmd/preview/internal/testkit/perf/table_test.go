package perf_test

import (
	"fmt"
	"strings"
)

// target is a bound on the ratio of a figure to its baseline. Its zero value is none.
type target struct{ least, most float64 }

func (t target) judge(ratio float64) string {
	verdict := map[bool]string{true: "met", false: "**missed**"}
	switch {
	case t.least > 0:
		return fmt.Sprintf("%gx or more: %s", t.least, verdict[ratio >= t.least])
	case t.most > 0:
		return fmt.Sprintf("%gx or less: %s", t.most, verdict[ratio <= t.most])
	}
	return "none"
}

// printTable prints the medians in Markdown.
func (r *rig) printTable() {
	slowest := "panels"
	for name := range r.figures {
		if strings.HasPrefix(name, "fps panels") && r.median(name) < r.median("fps "+slowest) {
			slowest = strings.TrimPrefix(name, "fps ")
		}
	}
	fmt.Println("\n| Measure | Pet Preview | Baseline | Ratio | Target |\n|---|---|---|---|---|")
	for _, row := range []struct {
		measure, unit, figure, baseline string
		target
	}{
		{"Frames a second, all panels open (the slowest tab)", "", "fps " + slowest, "fps empty", target{least: 1}},
		{"Frames a second, gallery of the pack's breeds", "", "fps gallery", "fps empty", target{least: 0.6}},
		{"Start to first frame", " ms", "preview start", "empty start", target{most: 1.5}},
		{"Start to first frame, with the pack", " ms", "pack start", "empty start", target{}},
		{"Peak memory with the pack, every breed shown", " MB", "pack memory", "empty memory", target{most: 1.5}},
		{"A tick of 1,000 animals, against 100", " µs", "1000 animals", "100 animals", target{most: 12}},
		{"`preview list` with the pack, against no path", " ms", "list pack", "list nothing", target{most: 2}},
		{"CPU of a looping walk without the focus, against Treadmill", "%", "background loop", "background treadmill",
			target{most: 0.3}},
		{"CPU time of a frame, all panels open", " ms", "cost " + slowest, "cost empty", target{}},
		{"CPU time of a frame, gallery", " ms", "cost gallery", "cost empty", target{}},
		{"Share of a core, playing", "%", "playing cpu", "empty cpu", target{}},
		{"Share of a core, paused", "%", "paused cpu", "empty cpu", target{}},
	} {
		figure, baseline := r.median(row.figure), r.median(row.baseline)
		ratio := r.medianRatio(row.figure, row.baseline)
		fmt.Printf("| %s | %.1f%s | %.1f%[3]s | %.2[5]fx | %s |\n", row.measure, figure, row.unit, baseline, ratio, row.judge(ratio))
	}
	var dropped float64
	for _, ticks := range r.figures["dropped"] {
		dropped += ticks
	}
	fmt.Printf("\nMedians of %d runs, with %d breeds in the gallery. Ticks dropped in all of them: %.0f.\n\n", *runs, mostBreeds(r.B, r.pack), dropped)
}
