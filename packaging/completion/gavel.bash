# shellcheck shell=bash
# Completion for gavel. The program says what may come next.

_gavel() {
    local line=${COMP_LINE:0:COMP_POINT} words answer
    # Not COMP_WORDS, which is split at "=" and ":" too. Without -r, an escaped space stays in its word.
    # shellcheck disable=SC2162
    read -a words <<<"${line}x"
    words[-1]=${words[-1]%x}
    mapfile -t answer < <("${words[0]/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)

    local typed=${words[-1]} word
    COMPREPLY=()
    case ${answer[0]:-} in
        files) compopt -o default ;;
        folders) compopt -o dirnames ;;
        revisions)
            while read -r word; do
                [[ $word != "${typed##*..}"* ]] || COMPREPLY+=("${typed%"${typed##*..}"}$(printf %q "$word")")
            done < <(git for-each-ref --format='%(refname:short)' refs/heads refs/remotes refs/tags 2>/dev/null)
            compopt -o nospace
            ;;
        words)
            for word in "${answer[@]:1}"; do
                word=${word%%$'\t'*}
                COMPREPLY+=("${word#*=}")
            done
            ;;
    esac
}

complete -F _gavel gavel
