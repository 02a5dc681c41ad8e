#!/bin/sh
for version in ${pythons} 3; do
    if "python$version" -c "" >/dev/null 2>&1; then
        exec "python$version" "$(dirname "$0")/start.py" ${action} "$@"
    fi
done
echo "Python is not installed. See README.en.txt or README.ru.txt in this folder." >&2
exit 1
