# An engine that plays badly on purpose: it answers `go` by running its argument. It logs the id of
# each process that it becomes in `started`, and each command that it is sent in `heard`.
echo $$ >>started
while read -r line; do
    echo "$line" >>heard
    case $line in
    uci) printf 'id name Rascal 1.0\r\noption name Move Overhead type spin default 0 min 0 max 9\r\nuciok\r\n' ;;
    isready) echo readyok ;;
    quit) exit ;;
    go*) eval "$1" ;;
    esac
done
