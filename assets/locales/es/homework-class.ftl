### Model-translated.

homework-one-student = 1 estudiante («{ $name }»)
homework-students = { $students } estudiantes (de «{ $first }» a «{ $last }»)

homework-mazes-all-taken = tras probar { $tries ->
    [one] { $tries } laberinto
   *[other] { $tries } laberintos
} { $generator } de { $size }, no hay ninguno que cumpla lo pedido, sea distinto de los demás y dé el mismo trabajo; prueba con un --size mayor, o con --uneven
homework-routes-too-short = tras probar { $tries ->
    [one] { $tries } laberinto
   *[other] { $tries } laberintos
} { $generator } de { $size }, ninguno tiene una ruta de { $least ->
    [one] { $least } paso
   *[other] { $least } pasos
}, y la más larga tenía { $longest }; prueba con un --size mayor, o con --kind backtracker
homework-searches-agree = tras probar { $tries ->
    [one] { $tries } laberinto
   *[other] { $tries } laberintos
} { $generator } de { $size }, ninguno muestra eso; prueba con un --size mayor, o con un --kind con ciclos: scatter, braid, rooms o caves
homework-no-graph-found = tras probar { $tries ->
    [one] { $tries } grafo
   *[other] { $tries } grafos
}, no hay ninguno que cumpla lo pedido, sea distinto de los demás y dé el mismo trabajo; prueba con más --nodes, o con --uneven
homework-maze-too-large = una tabla de pasos tiene como máximo { $most } pasos, y un laberinto de { $size } necesita más; prueba con un --size menor
homework-too-many-steps = una tabla de pasos tiene como máximo { $most } pasos; prueba con un --min-steps menor
homework-table-too-long = { $why }; prueba con un --size menor
homework-no-route = un laberinto no tiene ruta

homework-list-office-file = esto es una hoja de cálculo o un documento; guarda la lista como CSV
homework-list-rtf-file = esto es texto enriquecido; guarda la lista como texto sin formato
homework-list-not-utf8 = la línea { $line } no es texto UTF-8; guarda la lista como UTF-8
homework-list-no-students = no hay estudiantes
homework-list-too-many-students = una clase tiene como máximo { $most } estudiantes
homework-list-name-too-long = el nombre { $place } tiene más de { $most } letras
homework-list-unknown-column = ninguna columna se titula `{ $wanted }`; indica en --name-column un número a partir de 1
homework-list-unknown-heading = ninguna columna se titula `{ $wanted }`; indica en --name-column un número a partir de 1, o uno de estos títulos: { $headings }
homework-list-unclear-column = no se sabe qué columna tiene los nombres; indica en --name-column uno o más de estos títulos: { $headings }
homework-list-no-heading = la línea { $line } tiene { $columns } columnas, y ningún título dice cuál tiene los nombres; indica en --name-column su título o, si la lista no tiene títulos, su número, como 1 o 1,2
homework-list-too-many-columns = la línea { $line } tiene más columnas que el encabezado; pon entre comillas los nombres con coma
homework-list-no-name = la línea { $line } no tiene nombre; añade uno, o quita la línea
homework-list-name-is-number = la línea { $line } tiene un número como nombre; elige una columna con --name-column
homework-list-name-has-number = la línea { $line } tiene un número, que puede ser un identificador o una nota; quítalo, o usa --name-column 1 para imprimirlo
homework-list-name-has-email = la línea { $line } tiene una dirección de correo, que se imprimiría; quítala, o elige una columna con --name-column
homework-list-unclosed-quote = la línea { $line } tiene un nombre que sigue en la línea siguiente; cierra sus comillas
