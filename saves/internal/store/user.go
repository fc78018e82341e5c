//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// User returns the store in the user's config folder.
func User() (Store, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for saves: %w", err)
	}
	return Folder(filepath.Join(config, "wheal", "saves")), nil
}
