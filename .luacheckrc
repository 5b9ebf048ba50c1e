std = "luajit"
max_line_length = 100
files["examples/lua/game"] = { std = "+love" }
