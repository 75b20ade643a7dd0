package main

import (
	"errors"
	"math/big"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// readDecimals makes every whole-number flag of a command, and of those beneath it, a decimal.
func readDecimals(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if kind := flag.Value.Type(); kind == "int" || kind == "uint64" {
			flag.Value = decimal{flag.Value}
		}
	})
	for _, sub := range cmd.Commands() {
		readDecimals(sub)
	}
}

// decimal is a flag that reads 010 as ten, where pflag reads eight.
type decimal struct{ pflag.Value }

func (d decimal) Set(text string) error {
	number, ok := new(big.Int).SetString(text, 10)
	if !ok {
		return errors.New("give a whole number")
	}
	if d.Value.Set(number.String()) != nil {
		return errors.New("it is out of range")
	}
	return nil
}
