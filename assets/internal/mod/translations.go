package mod

import (
	"cmp"
	"path"
	"strings"
	"sync"
	"unicode/utf8"

	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// locales has the game's own name for each of its languages.
var locales = map[string]string{
	"de": "de-DE", "es": "es-ES", "fr": "fr-FR", "hu": "hu-HU", "it": "it-IT", "ja": "ja-JP",
	"ko": "ko-KR", "pt": "pt-BR", "ru": "ru-RU", "tr": "tr-TR", "zh": "zh-CN",
}

// translator returns a function that looks a key up in the pack's i18n folder,
// which is read on first use. An empty text counts as missing.
func (m *Mod) translator(language string) func(string) (string, error) {
	load := sync.OnceValues(func() (map[string]string, error) {
		texts := map[string]string{}
		var failure error
		for _, name := range m.TranslationFiles(language) {
			root, err := m.read(name, m.at(name))
			if err != nil {
				failure = err
			}
			for _, member := range root.Pairs() {
				if text := member.Value.String(); text != "" {
					texts[strings.ToLower(member.Key)] = text
				}
			}
		}
		if len(texts) == 0 && failure == nil && m.Extra != "" {
			failure = report.Notef("not-evaluated", m.at(m.Extra),
				"The file was opened without a pack's translations, so its i18n tokens have no text.")
		}
		return texts, failure
	})
	return func(key string) (string, error) {
		texts, err := load()
		if err != nil {
			return "", err
		}
		if text, ok := texts[strings.ToLower(key)]; ok {
			return text, nil
		}
		return "", tokens.ErrNoTranslation
	}
}

// TranslationFiles returns the files that a language's texts come from. A later one wins.
func (m *Mod) TranslationFiles(language string) (names []string) {
	general, _, _ := strings.Cut(language, "-")
	for _, locale := range tokens.Split("default," + general + "," + cmp.Or(locales[language], language)) {
		names = append(names, m.translationFiles(locale)...)
	}
	return names
}

// translationFiles returns a language's one file, or those of its folder.
func (m *Mod) translationFiles(locale string) (names []string) {
	if file, err := m.Folder.Find("i18n/" + locale + ".json"); err == nil {
		names = append(names, file.Path)
	}
	for _, e := range m.Folder.List("i18n/" + locale) {
		if !e.Folder && strings.EqualFold(path.Ext(e.Name), ".json") {
			names = append(names, path.Join("i18n", locale, e.Name))
		}
	}
	return names
}

// GarbledTranslations reads the translations that are not UTF-8, in whatever language,
// and returns their files.
func (m *Mod) GarbledTranslations() (files []pets.Position) {
	for _, e := range m.Folder.List("i18n") {
		for _, name := range m.translationFiles(strings.TrimSuffix(e.Name, path.Ext(e.Name))) {
			file, err := m.Folder.Find(name)
			if err != nil {
				continue
			}
			if data, err := file.Bytes(); err != nil || utf8.Valid(data) {
				continue
			}
			if _, err := file.JSON(); err == nil {
				files = append(files, file.At)
			}
		}
	}
	return files
}
