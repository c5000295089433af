from cardgen.cli import app

app(prog_name="cardgen")
