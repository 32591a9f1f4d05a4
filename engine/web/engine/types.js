// The shapes of what the page asks of the library, and of its answers. `engine/src/page` has the
// other end.

/** @typedef {'white' | 'black'} Color */
/** @typedef {'n' | 'e' | 's' | 'w'} Facing */
/** @typedef {string} Spot A square such as `e3`, or a side's circle: `Gw` or `Gb`. */

/**
 * The way from a game's start to one of its positions.
 * @typedef {{start: string, rules: string, turns: string[]}} Line
 */

/**
 * @typedef {'move' | 'dribble' | 'face' | 'pass' | 'kick' | 'shot' | 'collect' | 'tackle'
 *   | 'activate' | 'return'} Action
 */
/** @typedef {{action: Action, from: Spot, to: Spot, facing?: Facing}} Step */
/** @typedef {{text: string, steps: Step[]}} Turn */

/**
 * A click towards a turn, with all that can follow it.
 * @typedef {object} Click
 * @property {'piece' | 'target' | 'manner' | 'swivel' | 'facing' | 'end'} kind
 * @property {string} [name] A spot, a facing, `dribble` or `kick`.
 * @property {number} turn The index in the scene's `turns` of the first that it leads to.
 * @property {Action[]} [actions] What a click on a target may mean.
 * @property {Click[]} [next]
 */

/** @typedef {{square: Spot, side: Color, goalie: boolean}} Piece */
/** @typedef {{square: Spot, facing: Facing | null}} Ball A loose ball has no facing. */
/** @typedef {{kicker: Spot, lastOnsideRow: number, teammates: Spot[]}} Offside */

/**
 * @typedef {object} Board
 * @property {string} text The position string.
 * @property {Color} side The side to play.
 * @property {Piece[]} pieces
 * @property {Ball[]} balls
 * @property {Offside[]} offsides One for each carrier of the side to play.
 */

/** @typedef {{result: string, reason: string}} Ending As `Result` and `Termination` have it. */

/**
 * A board with the turn that led to it, its legal turns and the clicks that begin them, and a goal
 * that the opponent threatens. `ply` numbers the turn to be played, as `firstPly` does.
 * @typedef {Board & {ply: number, last: Turn | null, turns: Turn[], clicks: Click[], threats: Turn[],
 *   ending: Ending | null}} Scene
 */

/** @typedef {{side: Color, pieces: Piece[], balls: Ball[]}} Setup A board that is not checked. */

/**
 * A turn's score from its player's side, and that player's expected result per mille.
 * @typedef {{unit: 'cp' | 'goal_in', value: number, chance: number}} Evaluation
 */

/**
 * @typedef {object} TreeNode
 * @property {number} parent 0 for the start, and otherwise one more than the parent's index.
 * @property {string} turn
 * @property {string[]} marks
 * @property {string[]} before The comments that open the variation which this turn starts.
 * @property {string[]} comments
 * @property {boolean} aside Whether the line ends at the parent, so that this is a variation.
 * @property {Evaluation | null} [score] Read from the comments, and never written back.
 * @property {boolean} [isSuggested] The page's own note that a review added the turn.
 * @property {{result: string, reason?: string}} [outcome] As 0.2.0 stored a line's result.
 */

/**
 * @typedef {object} Tree
 * @property {[string, string][]} tags
 * @property {string} start
 * @property {string} rules
 * @property {number} firstPly The first turn's number: White's first is 0, and Black's is 1.
 * @property {string[]} comments
 * @property {TreeNode[]} nodes Each after its parent, and after its elder siblings.
 */

/** @typedef {{name: string, changes: string[]}} RuleSet `changes` are in a player's words. */

/**
 * `remedy` is a rule set under which a broken game is legal. An `archive` is more than one game.
 * @typedef {{kind: 'game', game: Tree, warnings: string[]}
 *   | {kind: 'broken', fault: string, remedy: RuleSet | null}
 *   | {kind: 'archive'}} Opened
 */

/** @typedef {{level: number, nickname: string | null, player: string, elo: number | null}} Level */
/** @typedef {{words: string, settings: {name: string, words: string}[]}} Switch */

/**
 * @typedef {object} Catalogue
 * @property {string} start The starting position.
 * @property {string} rules The rule set of new games.
 * @property {string} standard The standard rule set.
 * @property {number} maxArchiveBytes In bytes.
 * @property {Level[]} levels
 * @property {{min: number, max: number}} elos The strengths that a bot can have besides.
 * @property {Switch[]} switches The first setting of each is the standard one.
 */

/**
 * @typedef {{start: string, rules: string, side: Color, goal_in: number, difficulty: string,
 *   themes: string[]}} Puzzle
 */

/** @typedef {{turn: Turn, goal_in: number | null}} Defence With the turns that a goal then takes. */

/**
 * One game in an archive's list.
 * @typedef {{white: string, black: string, event: string, date: string, result: string,
 *   length: number, fault?: string}} Row
 */

/**
 * `cut` is why an archive ends early. It is `foreign` while nothing in it looks like a game, and
 * `misread` once a game has bytes that mean nothing in its encoding.
 * @typedef {{rows: Row[], done: boolean, contents: 'foreign' | 'games' | 'backup',
 *   misread: boolean, cut: string | null}} Slice
 */

/**
 * How some games ended, for the side to play.
 * @typedef {{games: number, wins: number, draws: number, losses: number, score: number | null}} Tally
 */
/** @typedef {Tally & {turn: string, example: {game: number, ply: number, mirrored: boolean}}} Continuation */
/** @typedef {Tally & {turns: Continuation[], warning: string | null}} Explored */

/**
 * The scores go from the last turn back, and the game comes once they are all there.
 * @typedef {{scores: Evaluation[], game: Tree | null}} Progress
 */

/** @typedef {{reason: string, reply: Turn | null}} Objection To a turn, without the better one. */

/**
 * Each request by its `ask`: the other fields, and the answer.
 * @typedef {object} Requests
 * @property {[{}, Catalogue]} catalogue
 * @property {[{}, Puzzle[]]} puzzles
 * @property {[{line: Line}, Scene]} look
 * @property {[{line: Line, step: Step}, Board]} preview
 * @property {[{line: Line, step?: Step, from?: Spot, to: Spot}, string | null]} why
 * @property {[{line: Line, text: string}, Turn]} resolve
 * @property {[{side: Color, layout: Setup}, string]} setup
 * @property {[{text: string}, RuleSet]} rules
 * @property {[{text: string, rules?: string}, Opened]} read
 * @property {[{game: Tree}, string]} write
 * @property {[{game: Tree, whole: boolean}, number[]]} pack
 * @property {[{bytes: number[]}, Tree]} unpack
 * @property {[{archive: string, encoding: string}, string]} decode
 * @property {[{archive: string}, Opened[]]} games
 * @property {[{archive: string, from: number}, Slice]} scan
 * @property {[{archive: string, number: number, rules?: string}, Opened]} game
 * @property {[{archive: string, line: Line}, Explored]} explore
 * @property {[{game: Tree, deeper: boolean}, Progress]} review
 * @property {[{line: Line}, Objection | null]} judge
 * @property {[{line: Line, from: number}, string]} purpose
 * @property {[{line: Line, within: number}, Turn | null]} hint
 * @property {[{line: Line, within: number}, Defence | null]} defend
 */

/** @typedef {{[Name in keyof Requests]: Requests[Name][1]}} Answers */

export {};
