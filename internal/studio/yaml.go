package studio

import (
	"errors"

	"github.com/cubeloom/cubeloom/design"
)

func init() { offer("yaml.faults", yamlFaults) }

// yamlFaults lists what is wrong with a text. Faults are no failure here: they are the answer.
func yamlFaults(c *call, s source) ([]design.Fault, error) {
	_, err := c.designOf(s)
	if faulty, ok := errors.AsType[*design.Error](err); ok {
		return faulty.Faults, nil
	}
	return []design.Fault{}, err
}
