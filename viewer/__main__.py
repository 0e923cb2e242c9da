from viewer._cli.main import main

main()
