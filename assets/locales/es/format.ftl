### Model-translated.

format-severity = { $severity ->
    [warning] aviso
   *[error] error
}
format-role = { $role ->
    [wall] muro
    [floor] suelo
    [start] inicio
    [hostage] rehén
   *[mud] barro
}
