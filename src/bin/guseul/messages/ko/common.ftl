verbatim = { $text }
label-note = 참고
label-warning = 경고
label-error = 오류
