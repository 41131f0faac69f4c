from worksheet.cli import main

main()
