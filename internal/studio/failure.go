package studio

import (
	"errors"

	"github.com/cubeloom/cubeloom/design"
)

// Failure is why a job gave nothing.
type Failure struct {
	Message string `json:"message"`
	// Faults are those of a design file.
	Faults []design.Fault `json:"faults,omitempty"`
	// Missing is an upload to send again before the job can be done.
	Missing uploadID `json:"missing,omitempty"`
}

func failed(err error) Reply {
	failure := &Failure{Message: err.Error()}
	if faulty, ok := errors.AsType[*design.Error](err); ok {
		failure.Faults = faulty.Faults
	}
	if missing, ok := errors.AsType[missingUpload](err); ok {
		failure.Missing = uploadID(missing)
	}
	return Reply{Failure: failure}
}
