package main

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/alecthomas/kong"
)

// decimal reads a flag's number in base ten. Kong's own reader would take a padded 010 for eight.
func decimal(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	n, err := strconv.ParseUint(text, 10, 64)
	switch {
	case err == nil && target.CanUint():
		target.SetUint(n)
	case err == nil && n <= math.MaxInt32:
		target.SetInt(int64(n))
	default:
		return fmt.Errorf("%q is not a whole number from 0, or is too large", text)
	}
	return nil
}
