# Makes cargo able to build for a target. Where rustup cannot, conda-forge's toolchain takes over.
add_target() {
    [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] && return
    rustup target add "$1" && return
    echo "rustup could not add $1, so a toolchain from conda-forge is used" >&2
    local toolchain="${XDG_CACHE_HOME:-$HOME/.cache}/daedal/rust-$1"
    [ -x "$toolchain/bin/cargo" ] ||
        micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.96.0 "rust-std-$1=1.96.0"
    PATH="$toolchain/bin:$PATH"
}
