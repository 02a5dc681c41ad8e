from larpbadge.cli.main import main

raise SystemExit(main())
