verbatim = { $text }
label-note = note
label-warning = warning
label-error = error
