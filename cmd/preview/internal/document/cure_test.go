package document

import (
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

func TestACureMendsEveryPlaceOfItsSlip(t *testing.T) {
	const cue = `{"Action": "EditData", "Target": "Data/AudioChanges", "Entries": {"{{ModId}}_Yip":
		{"Id": "{{ModId}}_Yip", "FilePaths": ["{{AbsoluteFilePath: assets/yip.wav}}"]}}},`
	sound := strings.Replace(foxContent, "// The fox.", cue, 1)
	for code, slips := range map[string][]string{
		"unknown-field":        {`"Duration"`, `"Duraton"`},
		"unknown-behavior":     {`Behavior": "Trot"`, `Behavior": "Trto"`},
		"behavior-name-not-id": {`"Id": "Walk"`, `"Name": "Walk"`, `"Id": "Trot"`, `"Name": "Trot"`},
		"path-case":            {"assets/yip", "Assets/Yip"},
		"missing-file":         {"yip.wav", "yipp.wav"},
		"unknown-token":        {"i18n:", "i18m:"},
		"unknown-cue":          {`"BarkSound": "{{ModId}}_Yip"`, `"BarkSound": "{{ModId}}_Yipp"`},
		"patch-failed":         {"Data/Pets", "Data/Pet"},
		"bad-value":            {`"EditData", "Target": "Data/Pets"`, `"EditDate", "Target": "Data/Pets"`},
	} {
		t.Run(code, func(t *testing.T) {
			dir := foxPack(t, foxContent, strings.NewReplacer(slips...).Replace(sound))
			packtest.Write(t, dir, "assets/yip.wav", string(anyWAV(t)))
			d := newDesk(t, dir)
			report, err := check.Run(t.Context(), d.catalog)
			must(t, err)
			i := slices.IndexFunc(report, func(p check.Problem) bool { return p.Code == code && Curable(p.Problem) })
			if i < 0 {
				t.Fatalf("no cure among %+v", report)
			}
			d.edit(Cure(report[i].Problem))
			d.wantSaved(foxContent, sound)
		})
	}
}
