# shellcheck shell=bash
# What the other scripts share: the lists of packages, installing them, and building.
# All that it prints goes to standard error, so that the program's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian and Ubuntu package names.
packages_for() {
    case $1 in
        run)
            echo g++ cmake ninja-build ccache mold pkg-config python3-glad libglfw3-dev libglm-dev \
                libimgui-dev libtinyobjloader-dev libstb-dev libegl-dev libgl-dev libfmt-dev \
                nlohmann-json3-dev libcli11-dev libpng-dev zlib1g-dev libegl-mesa0 libglx-mesa0 \
                libgl1-mesa-dri libhwy-dev fonts-open-sans libtinygltf-dev libmeshoptimizer-dev \
                libcairo2-dev fonts-ebgaramond
            ;;
        test) echo libgtest-dev libgmock-dev xvfb xauth xdotool x11-xkb-utils \
            x11-xserver-utils x11-utils openbox wmctrl python3 assimp-utils librsvg2-bin git \
            desktop-file-utils locales glslang-tools libgles-dev ;;
        bench) echo libbenchmark-dev libtcod-dev python3 ;;
        peers) echo godot3 xvfb xauth xdotool ;;
        node) echo nodejs npm ;;
        gallery) echo pngquant ;;
        package) echo dpkg-dev file ;;
        clang) echo clang libclang-rt-dev llvm ;;
        roots) echo debootstrap ;;
        arm64) echo g++-aarch64-linux-gnu qemu-user ;;
        lint) echo git clang-format clang-tidy shellcheck flake8 mypy ;;
    esac
}

# Installs whichever packages of the named groups are missing, after naming them.
install_packages() {
    local group package missing=() as_root=()

    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -x $root/build/release/undercroft ]]; then
            echo "This is not Debian or Ubuntu, so nothing is installed for you. Undercroft needs"
            echo "your system's equivalents of these packages:"
            for group in "$@"; do packages_for "$group"; done | fold -s -w 90 | sed 's/^/    /'
        fi >&2
        return
    fi

    for group in "$@"; do
        for package in $(packages_for "$group"); do
            if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
                missing+=("$package")
            fi
        done
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run:" >&2
            echo "    apt-get update && apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source must not stop us: the install says so if it matters.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs the npm packages that a folder's package.json lists, into a folder of that name in build.
install_node_packages() {
    local target=$root/build/${1##*/}
    cmp -s "$root/$1/package.json" "$target/installed.json" && return

    # Debian's npm would clash with a Node.js from elsewhere.
    command -v npm >/dev/null || install_packages node
    mkdir -p "$target"
    cp "$root/$1/package.json" "$target"
    npm install --prefix "$target" --no-audit --no-fund --ignore-scripts --loglevel=error >&2
    cp "$root/$1/package.json" "$target/installed.json"
}

# Configures build/release, with any further options for CMake.
# shellcheck disable=SC2120
configure() {
    (cd "$root" && cmake --preset release --log-level=WARNING "$@" >/dev/null)
}

build() {
    cmake --build "$root/build/release" --target "$@" >&2
}
