package settings

import "wheal/ui/internal/browser"

// UserPath returns the key of the settings in the browser's local storage.
func UserPath() string { return "wheal/settings.toml" }

func readFile(path string) ([]byte, error) { return browser.ReadFile(path) }

func writeFile(path string, text []byte) error { return browser.WriteFile(path, text) }

func exists(path string) bool {
	_, err := browser.ReadFile(path)
	return err == nil
}

// rename leaves the old item, which is about to be replaced.
func rename(from, to string) error {
	text, err := browser.ReadFile(from)
	if err != nil {
		return err
	}
	return browser.WriteFile(to, text)
}
