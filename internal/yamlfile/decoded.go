package yamlfile

import "strings"

// Decoded returns a file's text as Parse reads it: in UTF-8, without a byte order mark, and with its own line ends.
func Decoded(content []byte) string { return strings.Join(decode(content), "") }
