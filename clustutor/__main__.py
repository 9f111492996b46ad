from clustutor.cli import main

main()
