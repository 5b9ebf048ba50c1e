#!/bin/sh
# Checks that each folder of lib/ includes only those before it, and that programs include none.
set -eu
cd "$(dirname "$0")/.."
layers='base grid model solver constraints world image formats'
status=0

# forbid FOLDER PATTERN REASON
forbid() {
    if grep -rnE --include='*.[ch]' "^\s*#\s*include\s*[\"<]($2)" "$1"; then
        echo "$1 $3"
        status=1
    fi
}

for folder in lib/*/; do
    layer=$(basename "$folder")
    case " $layers " in
    *" $layer "*) ;;
    *)
        echo "$folder has no place in the order: $layers"
        exit 1
        ;;
    esac
    later=$(echo "${layers#*"$layer"}" | sed 's#[a-z]\+#|&/|wfc/&\\.h#g; s/ //g')
    forbid "$folder" "\.\./$later" "may include only the folders before it"
done
forbid examples "(\.\./)*(lib|$(echo "$layers" | tr ' ' '|'))/" "may include only public headers"
exit "$status"
