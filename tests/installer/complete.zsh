# Types "gatehouse ARGUMENT" and Tab into an interactive zsh for each argument, and prints what it has become.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD/functions $fpath); autoload compinit; compinit -u -D; bindkey -e'
zpty -w shell 'keep() { zle complete-word; print -r -- ${BUFFER#* } >>lines; BUFFER=; }; zle -N keep; bindkey "^I" keep'
zpty -w shell 'PS1=re${:-ady}'
zpty -r shell seen '*ready'
for typed; do
    zpty -w -n shell "gatehouse $typed"$'\t'
done
zpty -w shell exit
zpty -r shell >/dev/null
cat lines
