package patcher

import (
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/oldanimal"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

func oldEntry(at pets.Position) pets.Problem {
	return report.Hint(report.Errorf("old-animal-format", at,
		"This entry is in the slash-separated format of game 1.5. Game 1.6 rejects it, so the animal appears only in the "+
			"preview."),
		"`preview dump --asset Data/FarmAnimals` writes it in today's model.")
}

// successor returns the field of game 1.6 that took over an old field, or "".
func successor(index int) string {
	return map[int]string{
		0: "DaysToProduce", 1: "DaysToMature", 2: "ProduceItemIds", 3: "DeluxeProduceItemIds", 4: "Sound",
		13: "HarvestType", 14: "HarvestedTexture", 15: "House", 16: "SpriteWidth", 17: "SpriteHeight",
		21: "HappinessDrain", 22: "HarvestTool", 24: "SellPrice", 25: "DisplayName",
	}[index]
}

// oldField previews a numbered field of game 1.5 on a record of game 1.6. It
// converts an otherwise plain entry that holds the value, and takes that field.
func (d *edit) oldField(record container, index int, m jsontree.Member) {
	const plain = "1/1/0/0/none/0/0/0/0/0/0/0/0/0/false/Barn/16/16/16/16/0/0/null/0/0/Animal/Barn"
	name, hint := successor(index), "Today's model has no such field."
	if name != "" {
		hint = `Write "` + name + `" instead of ` + m.Key + "."
	}
	d.Problems.Add(report.Hint(report.Warningf("old-animal-field", m.At,
		"Numbered fields are from game 1.5. In game 1.6 this silently does nothing; only the preview shows the change."),
		hint))
	if name == "" {
		return
	}
	fields := strings.Split(plain, "/")
	fields[index] = strings.ReplaceAll(model.Text(m.Value), "/", " ")
	animal, problems := oldanimal.Parse(record.name, strings.Join(fields, "/"), m.Value.At)
	if d.Problems.Add(problems...); animal == nil {
		return
	}
	value := record.schema.Encode(*animal).Get(name)
	value.At = m.Value.At
	record.set(jsontree.Member{Key: name, Value: value, At: m.At})
	d.did(record.name)
}
