# shellcheck shell=bash
# Sourced by the other scripts, with $root set to the checkout. Each step notes in .venv that it is done,
# so a second start is instant and needs no network. Messages go to stderr; stdout is the narrator's.

venv=${root:?}/.venv
# Without root, system packages are unpacked here and not installed.
unpacked=$venv/system

tell() { printf '%s\n' "$*" >&2; }
fail() { tell "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }; }; then
        sudo "$@"
    else
        return 1
    fi
}

apt_install() {
    # shellcheck disable=SC2016
    as_root env DEBIAN_FRONTEND=noninteractive sh -c '
        apt-get -qq update
        apt-get -qq -o DPkg::Lock::Timeout=120 install -y --no-install-recommends "$@" >/dev/null' sh "$@" >&2
}

apt_unpack() {
    local work deb status=0
    work=$(mktemp -d)
    mkdir -p "$work/lists/partial" "$work/archives/partial" "$unpacked"
    local apt=(apt-get -qq -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o Debug::NoLocking=1)
    "${apt[@]}" update >/dev/null 2>&1 || true
    "${apt[@]}" install -y --download-only --no-install-recommends "$@" >&2 || status=1
    for deb in "$work"/archives/*.deb; do
        [ ! -f "$deb" ] || dpkg-deb -x "$deb" "$unpacked" || status=1
    done
    rm -rf "$work"
    return $status
}

use_unpacked() {
    local folder
    [ -d "$unpacked" ] || return 0
    export PATH=$PATH:$unpacked/usr/bin
    for folder in "$unpacked"/{,usr/}lib/*-linux-gnu{,/pulseaudio} "$unpacked"/usr/lib/pulse-*/modules; do
        [ ! -d "$folder" ] || export LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$folder
    done
    for folder in "$unpacked"/usr/lib/pulse-*/modules "$unpacked"/usr/lib/*/{alsa-lib,espeak-ng-data} \
        "$unpacked/usr/share/alsa/alsa.conf"; do
        [ -e "$folder" ] || continue
        case $folder in
            */modules) export PULSE_DLPATH=$folder ;;
            */alsa-lib) export ALSA_PLUGIN_DIR=$folder ;;
            */espeak-ng-data) export ESPEAK_DATA_PATH=${folder%/*} ;;
            */alsa.conf) export ALSA_CONFIG_DIR=${folder%/*} ;;
        esac
    done
}

# need_packages DEBIAN_PACKAGE...  A failure is only a warning, since text mode needs none of them.
need_packages() {
    local package missing=()
    for package in "$@"; do
        [ -e "$venv/.has-$package" ] ||
            [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ] && [ "$(uname)" = Linux ]; then
        if have apt-get; then
            tell "Installing system packages: ${missing[*]}."
            if apt_install "${missing[@]}"; then
                :
            elif apt_unpack "${missing[@]}"; then
                for package in "${missing[@]}"; do touch "$venv/.has-$package"; done
            else
                tell "That failed, so sound may not work. To mend it: sudo apt-get install ${missing[*]}"
            fi
        else
            tell "If sound does not work, install what your system calls: ${missing[*]}."
            for package in "${missing[@]}"; do touch "$venv/.has-$package"; done
        fi
    fi
    use_unpacked
}

find_python() {
    local python
    for python in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python3.14; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            printf '%s\n' "$python"
            return
        fi
    done
    return 1
}

need_environment() {
    local python wheel
    [ -x "$venv/bin/python" ] && [ -x "$venv/bin/pip" ] && return
    if ! have python3 && have apt-get; then apt_install python3 python3-venv || true; fi
    python=$(find_python) || fail "The narrator needs Python 3.11 or newer. Install it (macOS: brew install" \
        "python; Ubuntu 22.04: sudo apt-get install python3.11-venv), or name it in the variable PYTHON."
    "$python" -c 'import sys; sys.exit(sys.maxsize < 2**32)' ||
        fail "The narrator needs a 64-bit system. On a Raspberry Pi, install the 64-bit Raspberry Pi OS."
    tell "Making a Python environment in $venv."
    rm -f "$venv"/.installed-* "$venv"/bin/python*
    # Debian ships the means to put pip in an environment as a separate package.
    if ! "$python" -c 'import ensurepip' 2>/dev/null && have apt-get; then
        apt_install "$("$python" -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')" || {
            if "$python" -m venv --without-pip "$venv"; then apt_unpack python3-pip-whl || true; fi
            for wheel in {"$unpacked",}/usr/share/python-wheels/pip-*.whl; do
                [ -f "$wheel" ] && "$venv/bin/python" "$wheel/pip" install -q "$wheel" >&2 && return
            done
        }
    fi
    "$python" -m venv "$venv" >&2 || fail "Python could not make an environment. On Debian, install python3-venv."
}

# need_project [EXTRA]  Installs again whenever pyproject.toml has changed or the checkout has moved.
need_project() {
    local note=$venv/.installed-${1:-base} wanted
    need_environment
    wanted="$(cksum <"$root/pyproject.toml") $root"
    [ -x "$venv/bin/narrator" ] && [ "$(cat "$note" 2>/dev/null)" = "$wanted" ] && return
    tell "Installing the narrator's Python packages${1:+ ($1)}. This can take a few minutes."
    (cd "$root" && "$venv/bin/python" -m pip install -q --disable-pip-version-check -e ".${1:+[$1]}" >&2) ||
        fail "The Python packages did not install. Check the network connection and run this again."
    printf '%s\n' "$wanted" | tee "$note" >"$venv/.installed-base"
}

# macOS needs none of these: its sounddevice wheel carries PortAudio.
need_sound() { need_packages libportaudio2 libatomic1; }
