# Installing what is missing. Sourced by the scripts beside this folder; all messages go to standard error.
# shellcheck shell=bash

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

is_installed() { [[ $(dpkg-query -W -f='${Status}' "$1" 2>/dev/null) == *' installed' ]]; }

has_node() { has node && has npm && (($(node -p 'parseInt(process.versions.node)') >= 18)); }

# Debian 12 has Boost 1.81 beside an older default. Later releases have a default that is new enough.
boost_packages() {
  if grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
    echo libboost1.81-dev libboost-url1.81-dev
  else
    echo libboost-dev libboost-url-dev
  fi
}

packages_for() {
  case $1 in
    server)
      echo g++ cmake ninja-build pkg-config ccache mold fonts-comic-neue libcli11-dev libexpected-dev libfmt-dev \
        libavahi-client-dev libgif-dev libhwy-dev libicu-dev libnats-dev libpng-dev libpq-dev libqrencode-dev libsodium-dev \
        libspdlog-dev libsqlite3-dev libssl-dev nlohmann-json3-dev
      echo clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32
      boost_packages
      has_node || echo nodejs npm
      ;;
    clients) echo ca-certificates ;;
    desktop) echo fonts-dejavu-core fonts-wqy-microhei libpango1.0-dev libsdl2-dev ;;
    engines) echo libpam0g libxml2 tzdata util-linux ;; # What the unpacked NATS and PostgreSQL are run with.
    fuzz) echo clang-19 libclang-rt-19-dev llvm-19 ;;
    packaging) echo dpkg-dev file help2man patchelf ;;
    reference) echo doxygen ;;
    tests)
      echo bsdutils datefudge libbenchmark-dev libgtest-dev libgmock-dev openssl python3-venv python3-websockets \
        sqlite3 util-linux xclip xdotool xvfb
      echo dbus-daemon iproute2 libavahi-core7 libcap2 libdaemon0 poppler-utils zbar-tools
      echo adduser curl git libpcre2-8-0
      packages_for engines # sqlite3 brings the readline that psql needs.
      has "${CHROMIUM:-chromium}" || echo chromium
      has "${FIREFOX:-firefox-esr}" || echo firefox-esr
      ;;
    lint) echo clang-format-19 clang-tidy-19 flake8 git libbenchmark-dev libgtest-dev libgmock-dev mypy shellcheck ;;
  esac
}

needs_of() {
  case $1 in
    server)
      echo "a C++20 compiler (GCC 12 or later), CMake 3.25, Ninja, pkg-config, Node 18 with npm, Boost 1.81 with" \
        "Boost.URL, CLI11, tl::expected, fmt, giflib, Highway, ICU, libavahi-client, libnats, libpng, libpq, libqrencode," \
        "libsodium, spdlog, OpenSSL 3, SQLite 3.37 with its session extension, nlohmann/json 3.11," \
        "and the Comic Neue fonts as WOFF2 (name their folder in" \
        "NOUGHTS_FONT_DIR). For WebAssembly: the WASI SDK with Clang 19 or later (name its bin/clang++ in" \
        "NOUGHTS_WASM_CXX), or clang++-19 with wasm-ld, wasi-libc, and libc++, libc++abi and compiler-rt for wasm32-wasi." \
        "Name the licence files of Comic Neue, Highway and wasi-libc in NOUGHTS_FONT_LICENCE," \
        "NOUGHTS_HIGHWAY_LICENCE and NOUGHTS_WASI_LICENCE"
      ;;
    clients) echo "the system's CA certificates" ;;
    desktop) echo "SDL2, Pango with Cairo, GIO, the Comic Neue and DejaVu Sans fonts, and a font for Chinese" ;;
    engines) echo "nats-server, PostgreSQL 12 or later with initdb on PATH, setpriv and flock" ;;
    fuzz) echo "Clang 19 as clang++-19, with libFuzzer, the sanitizers and llvm-symbolizer" ;;
    packaging) echo "dpkg-dev, file, help2man and patchelf" ;;
    reference) echo "Doxygen" ;;
    tests)
      echo "GoogleTest and GoogleMock, also as source code (name its folder in NOUGHTS_GOOGLETEST_DIR)," \
        "Google Benchmark, Chromium, Firefox (name it in FIREFOX), sqlite3, openssl, prlimit, script, ip, zbarimg," \
        "pdftoppm, pdftotext, dbus-daemon, avahi-daemon, avahi-publish, avahi-browse, promtool, Caddy, nginx, curl, git," \
        "nats-server, PostgreSQL with initdb and psql, and Python 3.9 with venv and websockets (name that Python in PYTHON)"
      ;;
    lint) echo "clang-format-19, clang-tidy-19, git, shellcheck, flake8 and mypy" ;;
  esac
}

# install_packages GROUP...: the groups are server, clients, desktop, engines, fuzz, packaging, reference, tests and lint.
install_packages() {
  local group package missing=()
  if ! has apt-get || ! has dpkg-query; then
    say "This is not Debian or Ubuntu, so nothing is installed for you. You need:"
    for group in "$@"; do say "  $(needs_of "$group")"; done
    return
  fi
  for group in "$@"; do
    for package in $(packages_for "$group"); do
      is_installed "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]} == 0)) || install_with_apt "${missing[@]}"
  [[ " $* " != *' tests '* ]] || unpack_daemons
  [[ " $* " != *' engines '* ]] || unpack_engines
}

install_with_apt() {
  local missing=("$@") sudo=()
  say "Installing with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    has sudo || fail "That needs root, and there is no sudo. As root, run: apt-get update && apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -q >&2 || say "Some package lists could not be updated; trying with those that are there."
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends "${missing[@]}" >&2 ||
    fail "The packages could not be installed. Noughts needs Debian 12, Ubuntu 24.04, or a later release of either."
}

# The tests run these daemons on loopback or in network namespaces. Installing them would start them on this
# machine's network.
unpack_daemons() {
  unpack_into avahi avahi-daemon avahi-utils
  unpack_into proxies caddy nginx
  download_for_overlay caddy nginx openssh-server sudo
  unpack_promtool
  unpack_engines
}

# Installing PostgreSQL would also make a cluster. Its package's name has the version of the system's own.
unpack_engines() {
  local version
  version=$(apt-cache depends postgresql | sed -n 's/.*Depends: postgresql-\([0-9]*\)$/\1/p')
  [[ -n $version ]] || fail "apt knows no PostgreSQL. Run apt-get update as root, and try again."
  unpack_into engines nats-server "postgresql-$version" "postgresql-client-$version"
}

# unpack_into FOLDER PACKAGE...: unpacks them below build/, unless they are there or installed.
unpack_into() {
  local folder package
  folder=$(dirname "${BASH_SOURCE[0]}")/../../build/$1
  for package in "${@:2}"; do
    if [[ -d $folder/usr/share/doc/$package ]] || is_installed "$package"; then continue; fi
    say "Unpacking $package into build/$1"
    mkdir -p "$folder"
    (cd "$folder" && apt-get download -qq "$package" && dpkg-deb -x "$package"_*.deb . && rm "$package"_*.deb) >&2 ||
      fail "It could not be fetched. Run apt-get update as root, and try again."
  done
}

# download_for_overlay PACKAGE...: keeps them in build/debs, with what they need and this machine lacks. The tests that
# install them on a throwaway overlay run only as root.
download_for_overlay() {
  local folder
  folder=$(realpath -m "$(dirname "${BASH_SOURCE[0]}")/../../build/debs")
  [[ $EUID == 0 && ! -e $folder/complete ]] || return 0
  say "Downloading $* into build/debs"
  mkdir -p "$folder/partial"
  apt-get install -qq --download-only --no-install-recommends -o "Dir::Cache::archives=$folder" "$@" >&2 ||
    fail "They could not be fetched. Run apt-get update, and try again."
  touch "$folder/complete"
}

# The tests check /metrics with promtool. Installing its package would start Prometheus.
unpack_promtool() {
  local folder
  folder=$(dirname "${BASH_SOURCE[0]}")/../../build/promtool
  [[ -x $folder/usr/bin/promtool ]] || has promtool && return
  say "Unpacking promtool into build/promtool"
  mkdir -p "$folder"
  # Later releases give it a package of its own.
  (cd "$folder" && { apt-get download -qq promtool 2>/dev/null || apt-get download -qq prometheus; } &&
    dpkg-deb --fsys-tarfile ./*.deb | tar -x ./usr/bin/promtool && rm ./*.deb) >&2 ||
    fail "It could not be fetched. Run apt-get update as root, and try again."
}

# install_npm_packages DIR: installs DIR's lock file, unless exactly that is installed.
install_npm_packages() {
  local stamp=$1/node_modules/.installed-lock.json
  has_node || fail "Node 18 or later and npm are needed to build the browser client."
  cmp -s "$1/package-lock.json" "$stamp" && return
  say "Installing the npm packages of $1/package.json"
  (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
  cp "$1/package-lock.json" "$stamp"
}
