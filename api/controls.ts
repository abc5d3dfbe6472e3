// Who steers, and how.
namespace pac {
    export enum Controller {
        //% block="player 1"
        Player1,
        //% block="player 2"
        Player2,
        //% block="the computer"
        Computer,
        //% block="blocks"
        Blocks
    }

    /**
     * Choose who steers Pac or a ghost. A ghost that is steered moves as Pac does.
     * @param actor who is steered
     * @param controller who steers
     */
    //% blockId=pac_set_controller block="let $controller steer $actor"
    //% controller.defl=pac.Controller.Computer
    //% subcategory="Moving" color="#0b7a85" group="Players" weight=90
    //% help="github:Pocket Pac/docs/help/controllers"
    export function setController(actor: Actor, controller: Controller): void {
        pocket.remix.setController(actor, pocket.remix.within(controller, 0, Controller.Blocks))
    }

    /**
     * Steer Pac or a ghost. It turns that way as soon as it can, unless its player is pressing an arrow.
     * @param actor who to steer
     * @param direction which way
     */
    //% blockId=pac_steer_actor block="steer $actor $direction"
    //% actor.defl=pac.Actor.RedGhost direction.shadow=pac_direction_value
    //% subcategory="Moving" color="#0b7a85" group="Steering" weight=95
    //% help="github:Pocket Pac/docs/help/controllers"
    export function steerActor(actor: Actor, direction: number): void {
        pocket.remix.command(pocket.remix.Each.Level, session => {
            for (const found of pocket.remix.findAll(session, actor)) {
                pocket.remix.steerActor(session, found, pocket.remix.within(direction, 0, 3))
            }
        })
    }

    /**
     * Make Pac stop at the next tile when no arrow is held, as in a puzzle. A tap is one step.
     * @param on true to stop, false to run on
     */
    //% blockId=pac_move_only_while_held block="move only while an arrow is held $on"
    //% on.shadow=toggleOnOff on.defl=true
    //% subcategory="Moving" color="#0b7a85" group="Players" weight=85
    //% help="github:Pocket Pac/docs/help/step-by-step"
    export function moveOnlyWhileHeld(on: boolean): void {
        pocket.remix.goBySteps(!!on)
    }

    /**
     * Make each level and each life wait under READY until an arrow is pressed.
     * @param on true to wait, false to start by itself
     */
    //% blockId=pac_wait_for_first_press block="wait for the first press $on"
    //% on.shadow=toggleOnOff on.defl=true
    //% subcategory="Moving" color="#0b7a85" group="Players" weight=80
    //% help="github:Pocket Pac/docs/help/step-by-step"
    export function waitForFirstPress(on: boolean): void {
        pocket.remix.waitForPress(!!on)
    }
}
