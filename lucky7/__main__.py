from lucky7.cli import main

raise SystemExit(main())
