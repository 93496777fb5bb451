//! Wakes the painter when the light or the layout changes, and survives the loss of its context.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::window;
use leptos::task::spawn_local;
use shell::browser::now;
use shell::frames::Frames;
use shell::{Fetch, SizeWatch};
use web_sys::{Element, HtmlCanvasElement};

use super::framing::Framing;
use super::gl::{self, Gl};
use super::light::{Fade, Light};
use super::painter::{Paint, PainterCode, Painting};

/// Dropping it stops all work and frees the context.
pub(super) struct Backdrop {
    state: Rc<RefCell<State>>,
    sizes: SizeWatch,
    _listeners: [EventListener; 3],
}

struct State {
    root: Element,
    canvas: HtmlCanvasElement,
    gl: Option<Gl>,
    /// None until it has arrived.
    code: Option<PainterCode>,
    painter: Option<Painting>,
    /// The painter is still to be made.
    is_starting: bool,
    light: Light,
    fade: Fade,
    /// The element to centre on, and whether close up.
    stage: Option<(Element, bool)>,
    /// `None` until it has been measured since the last change.
    framing: Option<Framing>,
    frames: Frames,
}

/// Lets a callback reach the state, unless the scene has gone.
#[derive(Clone)]
struct Handle(Weak<RefCell<State>>);

impl Handle {
    fn with(&self, act: impl FnOnce(&mut State)) {
        if let Some(state) = self.0.upgrade() {
            act(&mut state.borrow_mut());
        }
    }
}

impl Backdrop {
    pub(super) fn new(
        root: Element,
        canvas: HtmlCanvasElement,
        light: Light,
        frames: Frames,
        code: Fetch<PainterCode>,
    ) -> Self {
        let state = Rc::new(RefCell::new(State {
            root,
            canvas: canvas.clone(),
            gl: None,
            code: None,
            painter: None,
            is_starting: false,
            light,
            fade: Fade::settled(light),
            stage: None,
            framing: None,
            frames,
        }));
        let this = Handle(Rc::downgrade(&state));
        let listen = |target, name, react: fn(&mut State)| {
            let (this, options) = (this.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(target, name, options, move |event| {
                // Only a context whose loss is handled is ever restored.
                event.prevent_default();
                this.with(react);
            })
        };
        let window = window();
        let listeners = [
            listen(&canvas, "webglcontextlost", State::fall_back),
            listen(&canvas, "webglcontextrestored", State::start_3d),
            // Also fired for a new pixel ratio, which resizes no element.
            listen(&window, "resize", State::reframe),
        ];
        let waiting = this.clone();
        spawn_local(async move {
            let code = code().await.ok();
            waiting.with(|state| {
                state.code = code;
                state.start_3d();
            });
        });
        let sizes = SizeWatch::new(move || this.with(State::reframe));
        Self { state, sizes, _listeners: listeners }
    }

    pub(super) fn shine(&self, light: Light, at_once: bool) {
        let mut state = self.state.borrow_mut();
        if at_once {
            state.fade = Fade::settled(light);
        } else if light != state.light {
            state.fade = state.fade.toward(light, now());
        }
        state.light = light;
        state.frames.wake();
    }

    /// Does one frame's work, and says whether there is more.
    pub(super) fn paint(&self) -> bool {
        self.state.borrow_mut().paint()
    }

    pub(super) fn centre_on(&self, stage: Element, close_up: bool) {
        // The bar above the stage moves it by growing.
        self.sizes.watch(stage.previous_element_sibling().iter().chain([&stage]));
        let mut state = self.state.borrow_mut();
        state.stage = Some((stage, close_up));
        state.reframe();
    }
}

impl Drop for Backdrop {
    fn drop(&mut self) {
        if let Some(gl) = self.state.borrow_mut().gl.take() {
            spawn_local(gl::release(gl));
        }
    }
}

impl State {
    fn start_3d(&mut self) {
        self.is_starting = true;
        self.frames.wake();
    }

    /// Gets the context in one frame, and sends it the meshes and shaders in the next.
    fn start_step(&mut self) {
        if let Some((code, gl)) = self.code.zip(self.gl.as_ref()) {
            (self.painter, self.is_starting) = ((code.start)(self.canvas.clone(), gl), false);
        } else {
            self.gl = self.code.and_then(|_| gl::context(&self.canvas));
            self.is_starting = self.gl.is_some();
        }
        if !self.is_starting && self.painter.is_none() {
            self.fall_back();
        }
    }

    fn fall_back(&mut self) {
        self.painter = None;
        self.set("data-drawn", "flat");
    }

    fn reframe(&mut self) {
        self.framing = None;
        self.frames.wake();
    }

    fn paint(&mut self) -> bool {
        if let (None, Some((stage, close_up))) = (&self.framing, &self.stage) {
            self.framing = Framing::measure(&self.root, stage, *close_up);
            if let Some(framing) = &self.framing {
                self.set("style", &framing.style());
                if self.is_starting {
                    return true;
                }
            }
        }
        if self.is_starting {
            self.start_step();
            return true;
        }
        let (Some(painter), Some(framing)) = (&mut self.painter, &self.framing) else {
            return false;
        };
        let now = now();
        match painter(framing, self.fade.at(now)) {
            Paint::Failed => {
                self.fall_back();
                false
            }
            Paint::Working => true,
            Paint::Shown => {
                self.set("data-drawn", "3d");
                !self.fade.is_over(now)
            }
        }
    }

    fn set(&self, attribute: &str, value: &str) {
        if self.root.get_attribute(attribute).as_deref() != Some(value) {
            self.root.set_attribute(attribute, value).expect("the attribute's name is valid");
        }
    }
}
