# Completion for gavel. The program says what may come next.

function __gavel_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct | string unescape)
    set -l answer ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
    set -l lead (string match -r -- '^.*=' "$typed")
    set -l path (string replace -r -- '^.*=' '' "$typed")

    switch "$answer[1]"
        case files
            printf '%s\n' "$lead"(__fish_complete_path "$path")
        case folders
            printf '%s\n' "$lead"(__fish_complete_directories "$path" '')
        case revisions
            set lead (string match -r -- '^.*\.\.' "$typed")
            printf '%s\n' "$lead"(git for-each-ref --format='%(refname:short)' refs/heads refs/remotes refs/tags 2>/dev/null)
        case words
            printf '%s\n' $answer[2..]
    end
end

complete -c gavel -f -a '(__gavel_offers)'
