# shellcheck shell=bash
# Completes undercroft's commands, flags and values. It asks the program for most of them.

_undercroft_list() {
    "${COMP_WORDS[0]}" list --names "$@" 2>/dev/null
}

_undercroft() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='shot export recipe search check walk list kit' command=() words='' generator=world
    local it generators
    generators=$(_undercroft_list | tr '\n' ' ')
    for it in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $before != "$it" && " $generators" == *" $it "* ]] && generator=$it && break
    done
    if [[ ${COMP_WORDS[1]} == kit ]]; then
        command=("${COMP_WORDS[@]:1:2}")
    elif [[ " $commands " == *" ${COMP_WORDS[1]} "* ]]; then
        command=("${COMP_WORDS[1]}")
    fi

    case $before in
        --view) words='orbit top iso eye fly' ;;
        --quality) words='low medium high' ;;
        --as) words='map player-map heightmap' ;;
        --preset) words=$(_undercroft_list "$generator" | grep -v '=') ;;
        --set)
            words=$(_undercroft_list "$generator" | grep '=')
            compopt -o nospace 2>/dev/null
            ;;
        kit) words='import inspect' ;;
        *)
            if [[ $word == -* ]]; then
                words=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
            elif ((COMP_CWORD == 1)); then
                words="$commands $generators"
            elif ((COMP_CWORD == 2 && ${#command[@]} > 0)); then
                words=$generators
            fi
            ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" | sort -u)
}

complete -o default -F _undercroft undercroft
