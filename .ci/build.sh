# What .ci/release and .ci/site share. They source it from the root of the checkout.

umask 022
export CGO_ENABLED=0

# The version is $VERSION, or the commit's tag, or else is made from its date and its hash.
version=${VERSION:-$(git describe --tags --exact-match 2>/dev/null ||
  TZ=UTC git log -1 --date=format-local:%Y%m%d --format=0.0.%cd+%h)}
version=${version#v}
if [[ ! $version =~ ^[0-9][0-9A-Za-z.+-]*$ ]]; then
  echo "\"$version\" is not a version: write it as in 1.2.3 or 1.2.3-rc1" >&2
  exit 2
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build OS ARCH FILE
build() {
  GOOS=$1 GOARCH=$2 go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$3" ./cmd/wheal
}

# licences OS ARCH prints the terms of all that is linked into a build, and fails if a module has none.
licences() {
  local packages module root folder file found
  packages=$(GOOS=$1 GOARCH=$2 go list -deps \
    -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}' ./cmd/wheal)
  echo "Wheal is built with the following works of others. These are their terms, not Wheal's."
  quote "Go $(go env GOVERSION)" "$(go env GOROOT)/LICENSE"
  quote "The Go fonts" "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/README"
  while IFS='|' read -r module root; do
    found=
    # A package may have terms of its own, below its module's.
    while read -r file; do
      quote "$module: ${file#"$root"/}" "$file"
      found=yes
    done < <({ echo "$root"; grep -F "$module|" <<<"$packages" | cut -d '|' -f 3; } | sort -u | while read -r folder; do
      find "$folder" -maxdepth 1 -type f -regextype egrep -iregex '.*/(licen[cs]e|copying|notice)(\.md|\.txt)?' | sort
    done)
    [[ $found ]] || { echo "$module has no licence file" >&2; return 1; }
  done < <(cut -d '|' -f 1,2 <<<"$packages" | sort -u)
}

quote() {
  printf '\n\n======== %s\n\n' "$1"
  cat "$2"
}
