package mod

import (
	"cmp"
	"strings"

	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
)

func (d *draft) testUpdate() {
	update, rates := d.node.Get("Update"), []string{"OnDayStart", "OnLocationChange", "OnTimeChange"}
	for _, rate := range tokens.Split(update.String()) {
		if !tokens.Contains(rates, rate) {
			p := report.Errorf("bad-value", update.At,
				"Update must be OnDayStart, OnLocationChange or OnTimeChange, not %q, so the game skips this patch.", rate)
			d.halt(report.Misspelt(rate, rates, p), update.At)
		}
	}
}

func (d *draft) testEnabled() {
	enabled := d.node.Get("Enabled")
	if enabled.IsNull() {
		return
	}
	value, err := d.use(enabled).Expand(enabled.Text)
	switch {
	case err != nil || strings.EqualFold(value, "true") || d.body.Verdict.Skipped:
		d.halt(err, enabled.At)
	case d.scope.Format >= tokens.V(1, 25):
		d.halt(report.Hint(report.Errorf("bad-value", enabled.At,
			"Since Format 1.25 Enabled can only be true, so the game skips this patch."),
			"Use When instead."), enabled.At)
	default:
		d.body.Verdict = patcher.Verdict{Skipped: true, Off: true, Reason: "Enabled is " + value + ".", At: enabled.At}
	}
}

func (d *draft) testConditions() {
	if d.body.Verdict.Skipped {
		return
	}
	use := d.use(nil)
	use.Reads = &d.body.Reads
	outcome, err := use.When(members(d.node, "When"))
	d.conditions = outcome
	switch v := &d.body.Verdict; {
	case err != nil || v.Skipped:
		d.halt(err, outcome.At)
	case !outcome.Holds:
		*v = patcher.Verdict{Skipped: true, Off: true, Hopeless: outcome.Hopeless, Reason: outcome.Reason, At: outcome.At}
	case outcome.Reason != "":
		v.Reason, v.At = strings.TrimSpace(v.Reason+" "+outcome.Reason), outcome.At
	}
}

func (d *draft) testLocale() {
	locale := d.node.Get("TargetLocale")
	if locale.IsNull() || d.body.Verdict.Skipped {
		return
	}
	untranslated := patcher.Schema(d.target) != nil || strings.HasPrefix(patcher.Key(d.target), "animals/")
	if untranslated && d.action != patcher.Load {
		if strings.TrimSpace(locale.Text) != "" {
			p := report.Warningf("patch-failed", locale.At,
				"%s has no translated copies, so an edit with a TargetLocale never reaches it.", d.target)
			d.halt(report.Hint(p, `Use "When": { "Language": ... } instead.`), locale.At)
		}
		return
	}
	general := func(code string) string {
		code, _, _ = strings.Cut(strings.TrimSpace(code), "-")
		return cmp.Or(strings.ToLower(code), "en")
	}
	if general(locale.Text) != general(d.scope.Language) {
		reason := "The language is " + d.scope.Language + ", not " + cmp.Or(locale.Text, "en") + "."
		d.body.Verdict = patcher.Verdict{Skipped: true, Off: true, Reason: reason, At: locale.At}
	}
}
