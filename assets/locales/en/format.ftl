### What is wrong with a maze file of any format, and what to do about it.

format-severity = { $severity ->
    [warning] warning
   *[error] error
}
format-role = { $role ->
    [wall] wall
    [floor] floor
    [start] start
    [hostage] hostage
   *[mud] mud
}
